package samples

import (
	"time"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

// Arg is the argument that holds the export.
const Arg arg.Name = "samples"

// The options that messages name.
const (
	KeyTimeZone       = "time_zone"
	KeySourceTimeZone = "source_time_zone"
	KeyTimeColumn     = "time_column"
	KeyValueColumn    = "value_column"
	KeySeriesColumn   = "series_column"
	KeyUnit           = "unit"
	KeyDateOrder      = "date_order"
	KeyDecimalMark    = "decimal_mark"
)

// DateOrder says how to read a slashed date that ends in the year.
type DateOrder string

// The orders.
const (
	DayFirst   DateOrder = "dmy"
	MonthFirst DateOrder = "mdy"
)

// DecimalMark parts a number's whole from its fraction. The other mark may group its thousands.
type DecimalMark string

// The decimal marks.
const (
	Point DecimalMark = "."
	Comma DecimalMark = ","
)

// Options say what the export does not. Zero is unset.
type Options struct {
	// Zone is the plan's, and SourceZone that of times which are written without one.
	Zone, SourceZone                      *time.Location
	TimeColumn, ValueColumn, SeriesColumn string
	// OneSeries is the user's word that the export is one series, whatever it looks like.
	OneSeries   bool
	Unit        string
	DateOrder   DateOrder
	DecimalMark DecimalMark
}
