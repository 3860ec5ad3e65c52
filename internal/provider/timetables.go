package provider

import (
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
)

func timetableReader[T any](value reader[T]) reader[timetable.Timetable[T]] {
	return limited(mapReader(value, "a map in which each key is "+timetable.AllowedKeys+", and each value "+value.allowed, timetable.Parse[T]), timetable.MaxKeys, "key", keyCount)
}

var (
	readTriggers   = timetableReader(readCU)
	writeCycle     = textWriter(timetable.Cycle.String)
	writeMoment    = textWriter(timetable.Moment.String)
	writeTimetable = through(mapWriter(writeCU), timetable.Timetable[scaling.CU].ByKey)
)
