# What is wrong with a job in ways that the provider cannot see.

locals {
  # yamldecode keeps the last of two equal keys in silence. So the file is read
  # once more, with a number added to every key: orders~7.
  key_ends = split("\u0000", replace(file(var.fleet_file), "/[\"']:|[\"']?[ \\t]*:\\s/", "\u0000$0"))
  numbered = yamldecode(join("", [for i, part in local.key_ends : i == 0 ? part : "~${i}${part}"]))
  listed   = flatten([for key, jobs in local.numbered : keys(jobs) if startswith(key, "jobs~")])
  listings = { for key in local.listed : replace(key, "/~\\d+$/", "") => key... }

  # Null where a job has no peak_cu, or no numbers to judge.
  peak_verdicts = [
    for job in local.jobs : job.peak_cu == null ? null : try(provider::dwcu::validate_scale(job.initial_cu, job.peak_cu, job.constants), null)
  ]

  faults = [
    for name, job in local.job_by_name : compact([
      try(length(local.listings[name]), 1) < 2 ? "" : "is listed more than once, and only the last would count.",
      length(job) == length(local.defaults) ? "" : "has keys that nothing reads: ${join(", ", [for key in keys(job) : key if !can(local.defaults[key])])}. The README lists the keys.",
      can(job.initial_cu + 0) && can(tonumber(job.peak_cu)) ? "" : "needs a number as its initial_cu, and as its peak_cu if it has one.",
      try(local.peak_verdicts[local.places[name]].valid ? "" : "has a peak_cu that is not valid: ${local.peak_verdicts[local.places[name]].message}", ""),
      try(job.peak_cu >= coalesce(job.cu, job.initial_cu) ? "" : "runs with ${coalesce(job.cu, job.initial_cu)} CU, above its peak_cu of ${job.peak_cu}.", ""),
      job.demand == null || (job.peak_cu == null && job.cu_levels == null) ? "" : "has a demand, whose plan takes the place of peak_cu and cu_levels. Remove those; max_cu caps a plan.",
      job.demand != null || (job.max_cu == null && job.require_restart_safe == null && job.min_saving_percent == null) ? "" : "has max_cu, min_saving_percent or require_restart_safe, but no demand for them to apply to.",
    ])
  ]
}
