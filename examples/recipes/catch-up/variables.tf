variable "now" {
  description = "The date and the time, on the clock of the plan."
  type        = string
  nullable    = false

  validation {
    condition     = can(timeadd(format("%s-%02s-%02sT%02s:%s:00Z", regex("^(\\d{4})-(\\d\\d?)-(\\d\\d?)[ T](\\d\\d?):(\\d\\d)", trimspace(var.now))...), "0m"))
    error_message = "now must be a date and a time, such as \"2026-01-05 19:20\"."
  }
}

variable "behind_minutes" {
  description = "The task's lag."
  type        = number
  nullable    = false

  validation {
    condition     = var.behind_minutes >= 0
    error_message = "behind_minutes must be 0 or more."
  }
}

variable "within_minutes" {
  description = "The deadline: within how many minutes the task must have caught up."
  type        = number
  nullable    = false

  validation {
    condition     = var.within_minutes > 3
    error_message = "within_minutes must be above 3, since scaling can pause the task for that long."
  }
}

variable "rate" {
  description = "The traffic that arrives, in the unit of per_cu."
  type        = number
  nullable    = false

  validation {
    condition     = var.rate > 0
    error_message = "rate must be above 0."
  }
}

variable "per_cu" {
  description = "How much traffic one fully used CU handles."
  type        = number
  nullable    = false

  validation {
    condition     = var.per_cu > 0
    error_message = "per_cu must be above 0."
  }
}

variable "base_cu" {
  description = "The CU needed with no traffic."
  type        = number
  default     = 0
  nullable    = false

  validation {
    condition     = var.base_cu >= 0
    error_message = "base_cu must be 0 or more."
  }
}

variable "initial_cu" {
  description = "The CU that the task was started with."
  type        = number
  nullable    = false
}

variable "current_cu" {
  description = "The CU that it has now."
  type        = number
  nullable    = false
}

variable "triggers" {
  description = "Its Execution Plan, or null."
  type        = map(number)
}

variable "shard_count" {
  description = "Its shards or Kafka partitions, or null for a source with none."
  type        = number
}

variable "concurrency_per_worker" {
  description = "What it runs with, which scaling keeps. Null if DataWorks sets it."
  type        = number
}

variable "quota_cu" {
  description = "The CU that the group gives Data Integration."
  type        = number
  nullable    = false
}

variable "others_cu" {
  description = "The most that the group's other jobs have until the task has caught up."
  type        = number
  nullable    = false
}
