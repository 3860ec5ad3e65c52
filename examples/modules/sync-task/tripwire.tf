# Remembers the initial CU until started_on changes, so that it cannot be
# edited to make a wrong target pass.
resource "terraform_data" "start" {
  count = var.started_on == null ? 0 : 1

  input            = local.initial_cu
  triggers_replace = var.started_on

  lifecycle {
    ignore_changes = [input]

    postcondition {
      condition     = self.input == local.initial_cu
      error_message = "${var.name}: initial_cu is now ${local.initial_cu}, but the task was started with ${self.input} CU, and started_on has not changed. Set initial_cu = ${self.input}. Or start the task again with ${local.initial_cu} CU, and change started_on to say so."
    }
  }
}

# Its diff in the plan is what must be typed into the console again.
resource "terraform_data" "type_into_the_console" {
  count = var.started_on == null ? 0 : 1

  input = {
    # The failover values travel in runtime_settings. Typed in, they could be removed by the next apply.
    settings = { for label, value in data.dwcu_sync_params.this.console_settings : label => value if !startswith(label, "Failover") }
    triggers = local.has_plan ? local.triggers : {}
  }
}
