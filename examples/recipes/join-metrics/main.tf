# Joins answers of ListDIJobMetrics, saved as answers/JOB/ANY.json, into one CSV text of 5-minute means.

variable "folder" {
  description = "Where the answers are."
  type        = string
  default     = "answers"
}

locals {
  files   = sort(fileset(var.folder, "**/*.json"))
  metrics = { for name in local.files : name => try(jsondecode(trimprefix(file("${var.folder}/${name}"), "\ufeff")).PagingInfo.JobMetrics, null) }

  # An answer for a time without samples may lack its list, and a point its value.
  points = { for name, found in local.metrics : name => [for point in try(coalesce(found[0].SeriesList), []) : point if try(point.Value, null) != null] }
  sound  = { for name, points in local.points : name => points if can(max(0, concat(points[*].Time, points[*].Value)...)) }

  faults = concat(
    length(local.files) > 0 ? [] : ["It has no JSON file."],
    [for name in local.files : "${name} must be in one folder that has its job's name." if length(split("/", name)) != 2],
    [for name, found in local.metrics : "${name} is no answer of ListDIJobMetrics." if found == null],
    [for name, found in local.metrics : "${name} has ${length(found)} metrics: ask for one." if try(length(found) > 1, false)],
    [
      for name, found in local.metrics : "${name} has ${found[0].Name}, and not speedRecordsRead."
      if try(found[0].Name != "speedRecordsRead", false)
    ],
    [for name, found in local.metrics : "${name} has times that are not Unix seconds." if try(found[0].SeriesList[0].Time > 1e10, false)],
    [for name in setsubtract(local.files, keys(local.sound)) : "${name} has a Time or a Value that is not a number."],
  )

  lists = { for name, points in local.sound : dirname(name) => points... }

  # Answers may overlap, so each time counts once. format() makes a key twice as fast as the CLI does by itself.
  by_time = {
    for job, lists in local.lists : job => { for point in flatten(lists) : format("%d", point.Time) => point.Value... }
  }
  by_interval = {
    for job, points in local.by_time : job => { for time, found in points : format("%d", time - time % 300) => max(found...)... }
  }

  rows = flatten([
    for job, intervals in local.by_interval : formatlist(
      "%s,\"%s\",%.6f", keys(intervals), replace(job, "\"", "\"\""), [for found in intervals : sum(found) / length(found)],
    )
  ])
}

output "csv" {
  value = join("\n", concat(["time,job,value"], local.rows, [""]))

  precondition {
    condition     = length(local.faults) == 0
    error_message = "In ${var.folder}: ${join(" ", local.faults)}"
  }
}
