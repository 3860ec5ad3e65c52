variable "name" {
  description = "What to call the task in an error."
  type        = string
  default     = "Sync task"
  nullable    = false
}

variable "initial_cu" {
  description = <<-EOT
    The CU that the task was started with.
    Change it only when the task is started again. It is required, except for a task with a demand or samples that has not started yet.
  EOT
  type        = number
  default     = null
}

variable "started_on" {
  description = <<-EOT
    Any mark of the last start, such as its date.
    With it, a changed initial_cu fails the plan unless this changes too. It must be known at plan.
  EOT
  type        = string
  default     = null
}

variable "target_cu" {
  description = "The CU that the task should run with now. Null is initial_cu. Messages and fixes call it cu."
  type        = number
  default     = null
}

variable "demand" {
  description = "The CU needed from each moment on, for a scaling plan. Whether it is null must be known at plan."
  type        = map(number)
  default     = null
}

variable "samples" {
  description = <<-EOT
    In place of demand: the text of a metrics export, from which the plan is sized and reviewed.
    Whether it is null must be known at plan.
  EOT
  type        = string
  default     = null
}

variable "sample_options" {
  description = "The options of demand_from_samples, such as per_cu."
  type        = map(string)
  default     = {}
  nullable    = false
}

variable "current_triggers" {
  description = <<-EOT
    The scaling plan that is in the console, which needs initial_cu.
    With samples it is kept or changed. Without, it must be valid, and whether it is null must be known at plan.
  EOT
  type        = map(number)
  default     = null
}

variable "current_settings" {
  description = <<-EOT
    The advanced parameters that are in the console, as sheet_settings gave them.
    One that it lacks has the console's default. Null if they are not on record.
  EOT
  type        = map(string)
  default     = null
}

variable "min_saving_percent" {
  description = "The share of the CU-hours that scaling, or a change of plan, must save. Null is 5 with samples."
  type        = number
  default     = null
}

variable "min_headroom_percent" {
  description = "How much the traffic should be able to grow before the plan is late. Null is the default of the function review."
  type        = number
  default     = null
}

variable "require_restart_safe" {
  description = "Whether the plan must stay valid if the task is started again at any of its CU values."
  type        = bool
  default     = null
}

variable "max_cu" {
  description = "A quota that neither the plan nor target_cu may pass."
  type        = number
  default     = null
}

variable "cu_levels" {
  description = "The CU values that the task is scaled to, besides those of its plan."
  type        = list(number)
  default     = null
}

variable "shard_count" {
  description = "The number of shards or Kafka partitions. Set at most one of shard_count, shard_ids and logstore_shards."
  type        = number
  default     = null
}

variable "shard_ids" {
  description = "The IDs of the active shards."
  type        = list(number)
  default     = null
}

variable "logstore_shards" {
  description = "The shards of an alicloud_log_store, as they are."
  type        = list(object({ id = number, status = string }))
  default     = null
}

variable "dynamic_scaling" {
  description = "False for a task that is never scaled while it runs. Null is true."
  type        = bool
  default     = null
}

variable "destination" {
  description = "other, maxcompute_standard or maxcompute_delta. Null is other."
  type        = string
  default     = null
}

variable "partitions_per_flush" {
  description = "The most MaxCompute partitions written within one flush interval, over all the task's tables."
  type        = number
  default     = null
}

variable "out_of_memory" {
  description = "True once the task has run out of memory."
  type        = bool
  default     = null
}

variable "hot_partition" {
  description = "True where one partition of a Delta table takes much of the data."
  type        = bool
  default     = null
}

variable "largest_field_bytes" {
  description = "The largest field that you expect."
  type        = number
  default     = null
}

variable "field_limit_bytes" {
  description = "The MaxCompute project's limit on a field."
  type        = number
  default     = null
}

variable "memory_budget_percent" {
  description = "The share of the workers' memory that caches may use."
  type        = number
  default     = null
}

variable "strict" {
  description = "True makes warnings errors."
  type        = bool
  default     = null
}

variable "ignore_findings" {
  description = "The codes of findings to drop."
  type        = list(string)
  default     = null
}

variable "constants" {
  description = "Overrides of the vendor's constants."
  type        = map(number)
  default     = null
}
