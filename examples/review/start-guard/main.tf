variable "name" {
  description = "What to call the job in an error."
  type        = string
}

variable "start" {
  description = "The CU that the job was started with, and what marks that start."
  type        = object({ initial_cu = number, started_on = string })
}

# Remembers the initial CU until started_on changes, so that nobody can edit it to make a wrong plan pass.
resource "terraform_data" "start" {
  input            = var.start.initial_cu
  triggers_replace = var.start.started_on

  lifecycle {
    ignore_changes = [input]

    postcondition {
      condition     = self.input == var.start.initial_cu
      error_message = <<-EOT
        ${var.name}: initial_cu is now ${var.start.initial_cu}, but started_on has not changed.
        The task was started with ${self.input} CU.
        Set initial_cu to ${self.input}. Or start the task again with ${var.start.initial_cu} CU, and change started_on to say so.
      EOT
    }
  }
}
