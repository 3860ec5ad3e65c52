# What is wrong with the two files in ways that the provider cannot see.

locals {
  # yamldecode keeps the last of two equal keys in silence. So the file is read once more, with a number added
  # to every key: orders~7. It goes before the closing quote of each quoted text, and else before each colon that ends a word.
  quoted_or_colon = <<-REGEX
    ((?:^|[\s\[{,])"(?:[^"\\\n]|\\.)*)("[ \t]*:?)|((?:^|[\s\[{,])'(?:[^'\n]|'')*)('[ \t]*:?)|([ \t]*:\B)
  REGEX
  key_ends        = split("\u0000", replace(local.jobs_text, "/${trimspace(local.quoted_or_colon)}/", "$1$3\u0000$2$4$5"))
  numbered        = yamldecode(join("", [for i, part in local.key_ends : i == 0 ? part : "~${i}${part}"]))

  numbered_jobs = merge([for key, jobs in local.numbered : jobs if startswith(key, "jobs~")]...)
  key_paths = flatten([
    keys(local.numbered),
    [for name, job in local.numbered_jobs : ["jobs.${name}", [
      for key, value in try(merge(job), {}) : ["jobs.${name}.${key}", formatlist("jobs.%s.%s.%s", name, key, try(keys(value), []))]
    ]]],
  ])
  listings = { for path in local.key_paths : replace(path, "/~\\d+$/", "") => path... }

  fleet_keys = ["quota_cu", "max_usage_percent", "job_column", "encoding", "defaults", "jobs"]
  stray_keys = flatten([
    [for key in keys(local.fleet) : key if !contains(local.fleet_keys, key)],
    [for key in keys(local.defaults) : "defaults.${key}" if !contains(local.job_keys, key)],
    [for name, job in local.written : [for key in keys(job) : "jobs.${name}.${key}" if !contains(local.job_keys, key)]],
  ])

  without_per_cu = [for name, job in local.job_by_name : name if try(job.sample_options.per_cu == null, true) && local.exported[name]]

  faults = concat(
    [for path, found in local.listings : "${replace(path, "/~\\d+/", "")} is there ${length(found)} times, and only the last would count." if length(found) > 1],
    [for path in local.stray_keys : "Nothing reads ${path}: the README lists the keys."],
    length(local.without_per_cu) == 0 ? [] : ["sample_options, of the job or of defaults, needs per_cu for ${join(", ", local.without_per_cu)}."],
    can(local.fleet.quota_cu + 0) ? [] : ["quota_cu must be a number: the CU that the group gives Data Integration."],
  )
}

check "both_files_have_every_job" {
  assert {
    condition     = length(local.missing_lines) == 0
    error_message = join("\n", local.missing_lines)
  }
}
