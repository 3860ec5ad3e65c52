# What fail_on stops.

locals {
  fail_on = [for word in var.fail_on : replace(lower(word), "/[\\s_-]/", "")]

  offences = concat(
    [
      for name, review in local.reviews : "${name} (${join(", ", compact([review.verdict, review.doubt]))}): ${review.reason}"
      if length(setintersection(local.fail_on, compact([review.verdict, review.doubt]))) > 0
    ],
    [for name, fault in local.unreviewed_faults : "${name} (invalid): ${fault}" if contains(local.fail_on, "invalid")],
    [for f in local.group.findings : "The group (${f.code}): ${f.message}" if contains(local.fail_on, replace(f.code, "_", ""))],
  )
}
