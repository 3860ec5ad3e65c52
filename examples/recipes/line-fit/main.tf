locals {
  rows = [for row in csvdecode(file("usage.csv")) : row if row.rate != "" && row.cu_in_use != ""]

  mean_rate = sum([for row in local.rows : tonumber(row.rate)]) / length(local.rows)
  mean_cu   = sum([for row in local.rows : tonumber(row.cu_in_use)]) / length(local.rows)

  # Least squares, for cu_in_use = base_cu + rate / per_cu.
  xx = sum([for row in local.rows : (row.rate - local.mean_rate) * (row.rate - local.mean_rate)])
  yy = sum([for row in local.rows : (row.cu_in_use - local.mean_cu) * (row.cu_in_use - local.mean_cu)])
  xy = sum([for row in local.rows : (row.rate - local.mean_rate) * (row.cu_in_use - local.mean_cu)])

  fit = try({
    per_cu  = tonumber(format("%.4g", local.xx / local.xy))
    base_cu = max(0, tonumber(format("%.2f", local.mean_cu - local.mean_rate * local.xy / local.xx)))
  }, null)
}

output "sample_options" {
  value = local.fit # { base_cu = 1, per_cu = 2500 }

  precondition {
    condition     = local.xy > 0 && local.xy * local.xy >= 0.8 * local.xx * local.yy
    error_message = "The rate explains under 80% of the CU in use, so a line is no guide. Measure per_cu while the task catches up."
  }
}
