variable "jobs_file" {
  description = "The CSV file that lists the jobs."
  type        = string
  default     = "jobs.csv"
}

locals {
  labels = [for row in local.rows : "${coalesce(row.name, "a job")} (line ${row.line})"]
}

data "dwcu_sync_params" "job" {
  for_each = { for i, label in local.labels : label => i if length(local.faults[i]) == 0 }

  initial_cu             = local.rows[each.value].initial_cu
  cu                     = local.verdicts[each.value].lower_cu
  shard_count            = local.rows[each.value].shard_count
  workers                = local.rows[each.value].workers
  concurrency_per_worker = local.rows[each.value].concurrency_per_worker
  destination            = local.rows[each.value].destination
  partitions_per_flush   = local.rows[each.value].partitions_per_flush

  # These two ask for no action.
  ignore_findings = ["idle_threads", "shared_threads"]
}

locals {
  remarks = merge(
    zipmap(local.labels, local.faults),
    { for label, job in data.dwcu_sync_params.job : label => [for f in job.findings : "${f.code}: ${f.message}"] },
  )
  unread_columns = setsubtract(local.header, concat(local.columns, [""]))
}

output "report" {
  description = "Each job that needs attention, with what is wrong."
  value       = { for label, remarks in local.remarks : label => remarks if length(remarks) > 0 }

  precondition {
    condition     = contains(local.header, "initial_cu") && length(compact(local.header)) == length(distinct(compact(local.header)))
    error_message = "The header of ${var.jobs_file} must name each column once, with initial_cu among them. The others that are read: ${join(", ", local.columns)}."
  }
}

output "summary" {
  value = "${length([for remarks in local.remarks : true if length(remarks) > 0])} of ${length(local.rows)} jobs need attention.%{if length(local.unread_columns) > 0} Columns not read: ${join(", ", local.unread_columns)}.%{endif}"
}
