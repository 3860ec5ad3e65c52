locals {
  pages = [for name in fileset(path.module, "cloudmonitor-page-*.json") : jsondecode(file("${path.module}/${name}"))]
  rows  = flatten([for page in local.pages : jsondecode(page.Datapoints)])

  traffic = provider::dwcu::demand_from_samples(local.rows, { per_cu = 500, time_zone = "Asia/Shanghai", value_column = "Average" })
}

output "demand" {
  value = local.traffic.demand # { "06:30" = 20, "21:00" = 5 }

  precondition {
    condition     = anytrue([for page in local.pages : try(page.NextToken == null || page.NextToken == "", true)])
    error_message = "Every page has a NextToken, so the last one is missing."
  }
}
