terraform {
  required_version = ">= 1.8"

  required_providers {
    dwcu = { source = "dwcu/dwcu" }
  }
}

variable "fleet_file" {
  description = "The YAML file that lists the jobs."
  type        = string
  default     = "fleet.yaml"
}

locals {
  fleet = yamldecode(file(var.fleet_file))

  defaults = {
    for key in [
      "initial_cu", "cu", "peak_cu", "shard_count", "shard_ids", "concurrency_per_worker", "destination", "partitions_per_flush",
      "out_of_memory", "hot_partition", "session_cache_bytes", "memory_budget_percent", "ignore_findings",
    ] : key => null
  }
  jobs = { for name, job in local.fleet.jobs : name => merge(local.defaults, job) }

  peaks    = { for name, job in local.jobs : name => try(tonumber(coalesce(job.peak_cu, job.cu, job.initial_cu)), 0) }
  peak_sum = sum(concat([0], values(local.peaks)))
}

# Every check on a job stands in this one block, and nothing that can fail comes
# before it. So one plan reports every bad job, not only the first.
data "dwcu_sync_params" "job" {
  for_each = local.jobs

  initial_cu             = each.value.initial_cu
  cu                     = each.value.cu != null ? each.value.cu : each.value.initial_cu
  shard_count            = each.value.shard_count
  shard_ids              = each.value.shard_ids
  destination            = each.value.destination
  partitions_per_flush   = each.value.partitions_per_flush
  concurrency_per_worker = each.value.concurrency_per_worker
  out_of_memory          = each.value.out_of_memory
  hot_partition          = each.value.hot_partition
  session_cache_bytes    = each.value.session_cache_bytes
  memory_budget_percent  = each.value.memory_budget_percent
  ignore_findings        = each.value.ignore_findings
  strict                 = true

  lifecycle {
    precondition {
      condition     = length(each.value) == length(local.defaults)
      error_message = "Job ${each.key} has keys that nothing reads: ${join(", ", setsubtract(keys(each.value), keys(local.defaults)))}. The keys are ${join(", ", keys(local.defaults))}."
    }

    precondition {
      condition     = can(each.value.initial_cu + 0) && can(tonumber(each.value.peak_cu))
      error_message = "Job ${each.key} needs a number as its initial_cu, and as its peak_cu if it has one."
    }

    postcondition {
      condition     = provider::dwcu::validate_scale(self.initial_cu, coalesce(each.value.peak_cu, self.cu)).valid
      error_message = "The peak of job ${each.key}: ${provider::dwcu::validate_scale(self.initial_cu, coalesce(each.value.peak_cu, self.cu)).message}"
    }

    postcondition {
      condition     = local.peaks[each.key] >= self.cu
      error_message = "Job ${each.key} runs with ${self.cu} CU, above its peak_cu of ${local.peaks[each.key]}."
    }
  }
}

output "spare_cu" {
  value = local.fleet.capacity_cu - local.peak_sum

  precondition {
    condition     = local.peak_sum <= local.fleet.capacity_cu
    error_message = "The peaks add up to ${local.peak_sum} CU, but the resource group has ${local.fleet.capacity_cu}."
  }
}

output "jobs" {
  value = {
    for name, job in data.dwcu_sync_params.job : name => {
      requested_cu     = job.cu
      runtime_settings = job.runtime_settings
    }
  }
}
