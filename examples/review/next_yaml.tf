# The jobs file with the changes. yamlencode would quote every key and put Friday
# before Monday, so it is written here, in an order that keeps the diff small.

locals {
  next_jobs = {
    for name, job in local.written : name => merge(job, try({ initial_cu = local.changed[name].initial_cu, current_triggers = local.changed[name].triggers }, null))
  }

  # JSON is YAML too.
  job_lines = {
    for name, job in merge(local.next_jobs, { "" = local.defaults }) : name => flatten([
      for key in local.job_keys : key == "current_triggers" ? concat(["${key}:"], flatten([
        for day in range(8) : [
          for at, cu in job[key] : "  ${jsonencode(at)}: ${jsonencode(cu)}"
          if try(index(["mon", "tue", "wed", "thu", "fri", "sat", "sun"], lower(substr(at, 0, 3))), 7) == day
        ]
        ])) : key == "sample_options" && length(try(keys(job[key]), [])) > 0 ? concat(["${key}:"], [
        for option, value in job[key] : "  ${option}: ${replace(jsonencode(value), "T00:00:00Z", "")}"
      ]) : ["${key}: ${jsonencode(job[key])}"] if try(job[key] != null, false)
    ])
  }

  next_yaml = join("\n", flatten([
    [for key in local.fleet_keys : "${key}: ${jsonencode(local.fleet[key])}" if can(local.fleet[key]) && !contains(["defaults", "jobs"], key)],
    length(local.defaults) == 0 ? [] : concat(["", "defaults:"], formatlist("  %s", local.job_lines[""])),
    "", "jobs:",
    [for name in keys(local.next_jobs) : [
      "  ${try(keys(yamldecode("${name}: 0"))[0] == name && can(regex("^[\\pL_][\\pL\\d_.-]*$", name)), false) ? name : jsonencode(name)}:",
      formatlist("    %s", local.job_lines[name]),
    ]],
    "",
  ]))
}
