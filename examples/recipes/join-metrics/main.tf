# Joins answers of ListDIJobMetrics, saved as answers/JOB/ANY.json, into one CSV text of 5-minute means.

variable "folder" {
  description = "Where the answers are."
  type        = string
  default     = "answers"
}

locals {
  # Every file in a job's folder counts, whatever its ending, so that no answer is skipped. Hidden files such as .DS_Store do not.
  files = sort(setunion(fileset(var.folder, "[^.]*/[^.]*"), fileset(var.folder, "**/[^.]*.[jJ][sS][oO][nN]")))
  texts = { for name in local.files : name => trimprefix(file("${var.folder}/${name}"), "\ufeff") }

  # An answer for a time without samples may lack its list, and a point may lack its value.
  answers = {
    for name, text in local.texts : name => [
      for metric in try(jsondecode(text).PagingInfo.JobMetrics[*], [null]) : {
        is_metric = metric != null
        name      = try(coalesce(metric.Name), "")
        points = try([
          for point in lookup(metric, "SeriesList", [])[*] : [format("%d", point.Time), point.Value + 0]
          if lookup(point, "Value", null) != null
        ], [null])
      }
    ]
  }

  # An answer's name may differ from the one that was asked for: delayTime comes back as JobDelay. So only these are refused.
  other_metrics = ["delaytime", "jobdelay", "resourceutilization", "speedrecordswrite", "totalrecordsread", "totalrecordswrite"]

  faults = compact(flatten([
    length(local.files) > 0 ? "" : "It has no JSON file.",
    [for name, metrics in local.answers : [
      length(split("/", name)) == 2 ? "" : "${name} must be in one folder that has its job's name.",
      length(metrics[*].name) == 0 ? "${name} has no metric. Ask for it again, or remove the file if the job did not run then." : "",
      length(metrics[*].name) > 1 ? "${name} has ${length(metrics[*].name)} metrics. Ask for one." : "",
      [for metric in metrics : !metric.is_metric ? ["${name} is no answer of ListDIJobMetrics. Remove it."] : [
        contains(local.other_metrics, lower(metric.name)) ? "${name} has ${metric.name}, and not speedRecordsRead." : "",
        try(metric.points[0] == null, false) ? "${name} has a Time or a Value that is not a number." : "",
        try(metric.points[0][0] > 1e10, false) ? "${name} has times that are not Unix seconds." : "",
        try(min(metric.points[*][1]...) < 0, false) ? "${name} has a negative Value. Correct that point, or remove it." : "",
      ]],
    ]],
  ]))

  # With a fault nothing is joined, and the precondition below says why.
  lists = { for name, metrics in local.answers : dirname(name) => metrics[0].points... if length(local.faults) == 0 }

  # Answers may overlap, so each time counts once. format() makes a key twice as fast as the CLI does by itself.
  by_interval = {
    for job, lists in local.lists : replace(job, "\"", "\"\"") => {
      for time, found in { for point in concat(lists...) : point[0] => point[1]... } :
      format("%d", time - time % 300) => max(found...)...
    }
  }
}

output "csv" {
  # A template joins the rows. join() would first turn them into a list, which takes the CLI quadratic time.
  value = <<CSV
time,job,value
%{for job, intervals in local.by_interval~}
%{for interval, values in intervals~}
${interval},"${job}",${format("%.6f", sum(values) / length(values))}
%{endfor~}
%{endfor~}
CSV

  precondition {
    condition     = length(local.faults) == 0
    error_message = "In ${var.folder}: ${join(" ", local.faults)}"
  }
}
