# The advanced parameters at the start, against those that are on record.

locals {
  initial_workers = provider::dwcu::validate_scale(local.initial_cu, local.initial_cu, var.constants).workers

  # Scaling changes the workers by itself, so their number here is that at the start.
  settings_at_start = {
    for label, value in data.dwcu_sync_params.this.console_settings :
    label => label == "Number of workers" && var.workers == null && local.cu != local.initial_cu ? tostring(local.initial_workers) : value
  }

  # The others are not published, so those parameters always count as changed from the default.
  console_defaults = {
    "Auto-set runtime configuration"                  = "true"
    "Global flush interval (seconds)"                 = "60"
    "Failover restart policy time window (minutes)"   = "30"
    "Failover restart policy failure count threshold" = "3"
    "Partition cache queue size"                      = "5"
  }
  sheet_settings = { for label, value in local.settings_at_start : label => value if value != lookup(local.console_defaults, label, null) }

  recorded_settings = { for label, value in coalesce(var.current_settings, {}) : label => trimspace(value) if value != null }
  old_and_new = {
    for label in keys(merge(local.recorded_settings, local.sheet_settings)) : label => [
      for settings in [local.recorded_settings, local.sheet_settings] :
      lookup(merge(local.console_defaults, settings), label, "the console's default")
    ]
  }
  setting_changes = { for label, pair in local.old_and_new : label => "${pair[0]} -> ${pair[1]}" if lower(pair[0]) != lower(pair[1]) }
}
