locals {
  pages = [for name in fileset(path.module, "group-page-*.json") : jsondecode(file("${path.module}/${name}")).MetricData]

  # A point may have no Value, and a page may have no points.
  rows = [
    for page in local.pages :
    join("\n", [for point in lookup(page, "Metrics", [])[*] : "${point.Timestamp},${point.Value}" if lookup(point, "Value", null) != null])
  ]

  traffic = provider::dwcu::demand_from_samples(join("\n", local.rows), { per_cu = 1, time_zone = "Asia/Shanghai" })
}

output "demand" {
  value = local.traffic.demand # { "06:30" = 20, "21:00" = 5 }

  precondition {
    condition     = anytrue([for page in local.pages : try(page.NextToken == null || page.NextToken == "", true)])
    error_message = "Every page has a NextToken, so the last one is missing."
  }
}
