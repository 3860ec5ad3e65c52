# A refusal by a data source would fail the plan, and hide the report. So every
# row is checked here first, and only the sound ones reach the provider.

locals {
  counts       = ["shard_count", "workers", "concurrency_per_worker", "partitions_per_flush"]
  columns      = concat(["name", "initial_cu", "cu", "destination"], local.counts)
  destinations = ["other", "maxcompute_standard", "maxcompute_delta"]

  # As spreadsheets save it: with a byte order mark, any line ends, titles, and perhaps semicolons or tabs.
  all_lines   = split("\n", replace(trimprefix(file(var.jobs_file), "\ufeff"), "/\r\n?/", "\n"))
  header_line = try([for i, line in local.all_lines : i if can(regex("(?i)initial[_ -]cu", line))][0], 0)
  separator   = try(regex("[,;\t]", local.all_lines[local.header_line]), ",")
  lines = [
    for i, line in local.all_lines : {
      number = i + 1
      text   = replace(replace(local.separator == "," ? line : replace(line, ",", "."), local.separator, ","), "/ *(^|,|$) */", "$1")
    } if i >= local.header_line && trim(line, ",;\t ") != ""
  ]
  header = [for name in split(",", try(local.lines[0].text, "")) : replace(lower(trimspace(trim(name, "\""))), "/[ -]/", "_")]

  # Each line is decoded alone, since csvdecode gives up on a whole file for one bad line.
  rows = [
    for line in slice(local.lines, min(1, length(local.lines)), length(local.lines)) : merge(
      { for column in local.columns : column => null },
      try({ for i, cell in csvdecode("${join(",", range(length(local.header)))}\n${line.text}")[0] : local.header[i] => trimspace(cell) if trimspace(cell) != "" }, { unreadable = true }),
      { line = line.number },
    )
  ]

  verdicts = [for row in local.rows : try(provider::dwcu::validate_scale(row.initial_cu, coalesce(row.cu, row.initial_cu)), null)]

  faults = [
    for i, row in local.rows : can(row.unreadable) ? ["bad_row: It does not have one cell for each column."] : compact(concat(
      [
        try(local.verdicts[i].valid ? "" : "invalid_cu: ${local.verdicts[i].message}", "bad_row: initial_cu must be a multiple of 0.5 from 0.5 to 2000, and cu a number."),
        contains(local.destinations, replace(lower(coalesce(row.destination, "other")), "/[ -]/", "_")) ? "" : "bad_row: destination must be one of ${join(", ", local.destinations)}. Hologres, Kafka and the rest are other.",
        row.workers == null || row.shard_count != null || row.concurrency_per_worker != null ? "" : "bad_row: workers needs a shard_count or a concurrency_per_worker.",
      ],
      [for column in local.counts : row[column] == null || can(regex("^([1-9][0-9]{0,5}|1000000)(\\.0+)?$", row[column])) ? "" : "bad_row: ${column} must be a whole number from 1 to 1000000."],
    ))
  ]
}
