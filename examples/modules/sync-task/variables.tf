variable "name" {
  description = "What to call the task in an error."
  type        = string
  default     = "Sync task"
  nullable    = false
}

variable "initial_cu" {
  description = "The CU that the task was started with. Keep it in version control, and change it only when the task is started again."
  type        = number
  nullable    = false
}

variable "target_cu" {
  description = "The CU that the task should run with now. Null is initial_cu."
  type        = number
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

variable "concurrency_per_worker" {
  description = "The threads of each worker. Null chooses them for the shards."
  type        = number
  default     = null
}

variable "destination" {
  description = "other, maxcompute_standard or maxcompute_delta. Null is other."
  type        = string
  default     = null
}

variable "partitions_per_flush" {
  description = "The most MaxCompute partitions written within one flush interval."
  type        = number
  default     = null
}

variable "out_of_memory" {
  description = "True once a task that writes a Delta table has run out of memory."
  type        = bool
  default     = null
}

variable "hot_partition" {
  description = "True where one partition of a Delta table takes much of the data."
  type        = bool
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
