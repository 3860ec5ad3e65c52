locals {
  result = provider::dwcu::review_jobs(
    file(var.jobs_file),
    var.export_file == "" ? null : filebase64(var.export_file),
    { traffic_factor = var.traffic_factor, fail_on = join(",", var.fail_on) },
  )

  # The CLI works through the whole of a for_each again for each instance. One text for each job keeps that quick.
  starts = {
    for name, job in local.result.jobs : name => jsonencode({ initial_cu = job.initial_cu, started_on = job.started_on })
    if job.started_on != null && job.initial_cu != null
  }
}

# A state holds the guards under this name, so the name must stay.
module "job" {
  source   = "./start-guard"
  for_each = local.starts

  name  = each.key
  start = jsondecode(each.value)
}

check "jobs_that_need_attention" {
  assert {
    condition     = length(local.result.warnings) == 0
    error_message = join("\n\n", local.result.warnings)
  }
}
