variable "name" {
  description = "What to call the job in an error."
  type        = string
}

variable "job" {
  description = "One of the jobs that review_jobs gives."
  type        = object({ initial_cu = number, started_on = string, triggers = map(number), console_settings = map(string) })
}

# Remembers the initial CU until started_on changes, so that nobody can edit it to make a wrong plan pass.
# Both resources have a count, since that is their address in a state.
resource "terraform_data" "start" {
  count = 1

  input            = var.job.initial_cu
  triggers_replace = var.job.started_on

  lifecycle {
    ignore_changes = [input]

    postcondition {
      condition     = self.input == var.job.initial_cu
      error_message = "${var.name}: initial_cu is now ${var.job.initial_cu}, but the task was started with ${self.input} CU, and started_on has not changed. Set initial_cu = ${self.input}. Or start the task again with ${var.job.initial_cu} CU, and change started_on to say so."
    }
  }
}

# Its diff in the plan is what must be typed into the console again.
resource "terraform_data" "type_into_the_console" {
  count = 1

  input = {
    # The failover values travel in runtime_settings. Typed in, they could be removed by the next apply.
    settings = { for label, value in coalesce(var.job.console_settings, {}) : label => value if !startswith(label, "Failover") }
    triggers = var.job.triggers
  }
}
