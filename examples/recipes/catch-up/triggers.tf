# The triggers that would scale the task in before it is level.

# It spells them one way, however they were typed.
data "dwcu_group_load" "plan" {
  jobs = { task = coalesce(var.triggers, { "00:00" = local.current_cu }) }
}

locals {
  days  = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"]
  cycle = data.dwcu_group_load.plan.cycle == "week" ? 7 * 1440 : 1440
  steps = data.dwcu_group_load.plan.timeline
  now   = formatdate("EEE hh:mm", format("%s-%02s-%02sT%02s:%s:00Z", regex("^(\\d+)-(\\d+)-(\\d+).(\\d+):(\\d+)", trimspace(var.now))...))

  minute_of = {
    for at in toset(concat([local.now], local.steps[*].at)) :
    at => 1440 * try(index(local.days, substr(at, 0, 3)), 0) + 60 * substr(at, -5, 2) + substr(at, -2, 2)
  }
  minutes_until = { for step in local.steps : step.at => (7 * 1440 + local.minute_of[step.at] - local.minute_of[local.now]) % local.cycle }

  # For a task that does not catch up, those of the next 24 hours.
  undoing = [
    for step in local.steps : step.at
    if length(local.steps) > 1 && step.cu < local.cu && local.minutes_until[step.at] <= coalesce(local.minutes, 1440)
  ]
}
