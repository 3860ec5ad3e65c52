# The triggers that would scale the task in before it has caught up, and the CU to go back to.

# Its schedule has a row for each trigger, however it was typed. A trigger that repeats the CU before it fires too.
data "dwcu_scale_plan" "triggers" {
  demand = coalesce(var.triggers, { "00:00" = local.current_cu })
}

locals {
  days  = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"]
  cycle = data.dwcu_scale_plan.triggers.cycle == "week" ? 7 * 1440 : 1440
  steps = data.dwcu_scale_plan.triggers.schedule

  timestamp = format("%s-%02s-%02sT%02s:%s:00Z", regex("^(\\d+)-(\\d+)-(\\d+).(\\d+):(\\d+)", trimspace(var.now))...)
  now       = formatdate("EEE hh:mm", local.timestamp)

  minute_of = {
    for at in toset(concat([local.now], local.steps[*].at)) :
    at => 1440 * try(index(local.days, substr(at, 0, 3)), 0) + 60 * substr(at, -5, 2) + substr(at, -2, 2)
  }
  minutes_until = { for step in local.steps : step.at => (7 * 1440 + local.minute_of[step.at] - local.minute_of[local.now]) % local.cycle }

  # For a task that does not catch up, look at the next 24 hours.
  horizon = coalesce(local.minutes, 1440)
  undoing = [for step in local.steps : step.at if var.triggers != null && step.demand_cu < local.cu && local.minutes_until[step.at] <= local.horizon]

  # Once the task has caught up, the plan has the CU of its latest trigger.
  cu_by_age = { for step in local.steps : (local.cycle + local.horizon - local.minutes_until[step.at]) % local.cycle => step.demand_cu }
  usual_cu  = provider::dwcu::validate_scale(var.initial_cu, local.cu_by_age[min(keys(local.cu_by_age)...)]).upper_cu
}
