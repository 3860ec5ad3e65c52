package review

import "testing"

const stays, shrinks = " [00:00:17]", "shrink [00:00:6]"

// steady needs 5 CU, which is 6 for a task started with 6.
var steady = flat(4000)

func TestShort(t *testing.T) {
	// Of three weeks, the first six dates and the last are busy: 10,080 minutes, less those that the export lacks at its end.
	sevenBusy := func(lacking int) string {
		return export(0, 3*week-lacking, 1, on(func(date int) bool { return date < 6 || date == 20 }, steady, 0))
	}
	expect(t, map[string]row{
		"20,000 minutes":        {request{always17, export(0, 20_000, 5, steady), "", ""}, shrinks, "!seems"},
		"one fewer":             {request{always17, export(0, 19_999, 1, steady), "", ""}, "keep short" + stays, "19999|20000|!stopped|!%"},
		"the same for a week":   {request{always17, export(0, 20_000, 5, steady), "cycle=week", ""}, shrinks, ""},
		"a holiday week":        {request{always17, export(0, week, 5, flat(500)), "", ""}, "keep short" + stays, "10080"},
		"10,000 rows":           {request{always17, export(0, 10_000, 1, steady), "", ""}, "keep short" + stays, ""},
		"renamed 11 days ago":   {request{always17, export(0, 4*week, 5, but(steady, 0, 17*day, 0)), "", ""}, "keep short" + stays, "15840|17 dates|stopped"},
		"zeros":                 {request{always17, export(0, 4*week, 5, flat(0)), "", ""}, "keep short" + stays, "28|stopped"},
		"10,000 busy minutes":   {request{always17, sevenBusy(80), "max_steps=1", ""}, shrinks, ""},
		"one fewer is busy":     {request{always17, sevenBusy(81), "max_steps=1", ""}, "keep short" + stays, "9999|10000|stopped"},
		"a date at a hundredth": {request{always17, export(0, 2*week, 5, but(steady, 0, day, 40)), "", ""}, "keep short" + stays, "18720|1 date|stopped"},
		"a date above it":       {request{always17, export(0, 2*week, 5, but(steady, 0, day, 40.1)), "", ""}, shrinks, ""},
		"four quiet hours":      {request{always17, export(0, day+4*hour, 5, but(steady, day, week, 0)), "", ""}, "keep short" + stays, "!stopped"},
		"a minute more":         {request{always17, export(0, day+4*hour+1, 1, but(steady, day, week, 0)), "", ""}, "keep short" + stays, "1 date|stopped"},
		"a first plan":          {request{nil, export(0, day, 5, steady), "", ""}, "new short [00:00:5]", "1440|seems"},
	})
}

func TestStopped(t *testing.T) {
	diesOn := func(date, until int) string { return export(0, until, 1, but(steady, date*day, 9*week, 0)) }
	mondayToWednesday := func(date int) bool { return date%7 < 3 }
	expect(t, map[string]row{
		"dead half way":          {request{always17, diesOn(14, 4*week), "", ""}, "keep stopped" + stays, "2026-01-18|stopped"},
		"four dates":             {request{always17, diesOn(17, 3*week), "", ""}, "keep stopped" + stays, "2026-01-21"},
		"three dates":            {request{always17, diesOn(18, 3*week), "", ""}, shrinks, ""},
		"three and four hours":   {request{always17, diesOn(18, 3*week+4*hour), "", ""}, shrinks, ""},
		"and a minute":           {request{always17, diesOn(18, 3*week+4*hour+1), "", ""}, "keep stopped" + stays, ""},
		"days that never ran":    {request{always17, export(0, 4*week, 5, on(mondayToWednesday, steady, 0)), "", ""}, shrinks, ""},
		"one of them ran before": {request{always17, export(0, 4*week, 5, on(func(date int) bool { return date == 6 || mondayToWednesday(date) }, steady, 0)), "", ""}, "keep stopped" + stays, ""},
		"short comes first":      {request{always17, diesOn(6, 3*week), "", ""}, "keep short" + stays, ""},
		"coarse comes after":     {request{always17, export(0, 4*week, hour, but(steady, 2*week, 9*week, 0)), "", ""}, "keep stopped" + stays, ""},
		"it still grows":         {request{levels{"00:00": 3.5}, diesOn(14, 4*week), "", ""}, "grow stopped [00:00:6]", "seems"},
	})
}

func TestCoarse(t *testing.T) {
	// Its first two days are in values that hold for 10 minutes.
	thinned := func(rate float64) string { return export(0, 2*day, 10, flat(rate)) + export(2*day, 20*day, 5, steady) }
	// A sample that comes a second early falls in the minute before, so the steps are 4 and 6 minutes.
	jittered := export(0, 4*week, 10, steady) + export(4, 4*week, 10, steady)
	expect(t, map[string]row{
		"hourly means":        {request{always17, export(0, 4*week, hour, steady), "", ""}, "keep coarse" + stays, "max_lag_minutes = 60|5"},
		"with a percentile":   {request{always17, export(0, 4*week, hour, steady), "percentile=95", ""}, "keep coarse" + stays, "remove percentile"},
		"a minute of jitter":  {request{always17, export(0, 4*week, hour, steady), "max_lag_minutes=59", ""}, shrinks, ""},
		"two minutes":         {request{always17, export(0, 4*week, hour, steady), "max_lag_minutes=58", ""}, "keep coarse" + stays, ""},
		"a second of jitter":  {request{always17, jittered, "", ""}, shrinks, ""},
		"every 7 minutes":     {request{always17, export(0, 4*week, 7, steady), "", ""}, "keep coarse" + stays, "max_lag_minutes = 7"},
		"the longest lag":     {request{always17, export(0, 4*week, 4*hour, steady), "max_lag_minutes=240", ""}, shrinks, ""},
		"a tenth is coarse":   {request{always17, thinned(4000), "", ""}, shrinks, ""},
		"over a tenth":        {request{always17, thinned(4001), "", ""}, "keep coarse" + stays, "max_lag_minutes = 10"},
		"short before coarse": {request{always17, export(0, day, hour, steady), "", ""}, "keep short" + stays, ""},
		"coarse before gaps":  {request{always17, export(0, 4*week, 4*hour, steady), "", ""}, "keep coarse" + stays, ""},
	})
}

func TestGaps(t *testing.T) {
	nights := func(minutes int) string {
		return export(0, 3*week, 5, func(m int) float64 { return but(steady, 0, minutes, -1)(m % day) })
	}
	weekdays := export(0, 4*week, 5, on(isWeekday, steady, -1))
	expect(t, map[string]row{
		"three hours missing":     {request{always17, nights(3 * hour), "", ""}, shrinks, ""},
		"half an hour more":       {request{always17, nights(3*hour + 30), "", ""}, "keep gaps" + stays, "00:00|03:30|zeros"},
		"weekdays, a daily plan":  {request{always17, weekdays, "", ""}, shrinks, ""},
		"one CU, with a day":      {request{levels{"Mon 00:00": 17}, weekdays, "", ""}, shrinks, ""},
		"weekdays, a weekly plan": {request{levels{"Sat 00:00": 17, "Mon 00:00": 9}, weekdays, "", ""}, "keep gaps [Mon 00:00:9 Sat 00:00:17]", "Sat 00:00|Mon 00:00"},
		"weekdays, cycle = week":  {request{always17, weekdays, "cycle=week", ""}, "keep gaps" + stays, "Sat 00:00"},
	})
	if got := (request{levels{"Sat 00:00": 17, "Mon 00:00": 9}, weekdays, "", ""}).run(t).Measured.Demand; len(got) != 1 {
		t.Errorf("the daily demand is %v", got)
	}
}

// A burst brings 3000 a minute more than 6 CU take, so 540,000 wait at its end. Those are the last 60 minutes' traffic.
// The lag goes on rising until they are moved, which takes 90 minutes.
func TestUnsteady(t *testing.T) {
	month := func(rate func(int) float64) string { return export(0, 4*week, 5, rate) }
	// One burst in each week, each on another weekday and at another hour.
	wandering := month(burst(burst(burst(burst(steady, 1, 0), 9, 6), 17, 12), 25, 18))
	coversTheBursts := func(cu float64) levels { return levels{"00:00": cu, "21:00": 6} }
	earlyPeak := func(m int) float64 { return but(flat(2000), hour, 6*hour, 4000)(m % day) }
	// So many minutes of 7200, on two Tuesdays at different hours. Each adds a fifth of a minute to the lag of 6 CU.
	twoOf := func(minutes int) string {
		return month(but(but(steady, day+2*hour, day+2*hour+minutes, 7200), 8*day+14*hour, 8*day+14*hour+minutes, 7200))
	}
	// Every day is late under max_cu. One morning changes the plan, but is on time without that change.
	alwaysLate := month(but(func(m int) float64 { return burst(flat(2000), 0, 12)(m % day) }, 8*hour, 9*hour, 3000))
	expect(t, map[string]row{
		"as late with another plan": {request{always6, alwaysLate, "", "max_cu=6"}, "late [00:00:6]", ""},
		"bursts at any hour":        {request{always17, wandering, "", ""}, "keep unsteady" + stays, "2026-01-06|2026-01-30|90 minutes|max_steps = 1|11.5 CU|276|shrink|!max_lag_minutes|!skip_dates"},
		"steps give way to one CU":  {request{coversTheBursts(11.5), wandering, "", ""}, "keep unsteady [00:00:11.5 21:00:6]", "max_steps = 1|11.5 CU all day|verdict is grow|!still late"},
		"though it costs more":      {request{coversTheBursts(11.5), wandering, "max_steps=1", ""}, "grow [00:00:11.5]", "one CU all day|276|259.5"},
		"or saves little":           {request{coversTheBursts(14.5), wandering, "max_steps=1", "min_saving_percent=20"}, "shrink [00:00:11.5]", ""},
		"but not without headroom":  {request{coversTheBursts(14.5), wandering, "max_steps=1", "min_headroom_percent=40"}, "keep [00:00:14.5 21:00:6]", "40%"},
		"so that is not offered":    {request{coversTheBursts(14.5), wandering, "", "min_headroom_percent=40"}, "keep unsteady [00:00:14.5 21:00:6]", "!max_steps"},
		"at the same cost":          {request{levels{"00:00": 11.5, "07:30": 3.5}, month(earlyPeak), "max_steps=1", ""}, "grow [00:00:6]", ""},
		"not if it is later": {
			request{levels{"00:00": 11.5, "07:00": 3.5}, month(burst(earlyPeak, 1, 1)), "max_steps=1 percentile=50", ""},
			"keep [00:00:11.5 07:00:3.5]", "",
		},
		"nor under a doubt":       {request{coversTheBursts(11.5), export(0, week, 5, steady), "max_steps=1", ""}, "keep short [00:00:11.5 21:00:6]", ""},
		"one CU must save enough": {request{levels{"00:00": 14.5}, wandering, "max_steps=1", "min_saving_percent=21"}, "keep [00:00:14.5]", ""},
		"one CU that is capped":   {request{always6, wandering, "per_cu=900", "max_cu=9"}, "late unsteady [00:00:6]", "9 CU all day|still late"},
		"one CU already":          {request{levels{"00:00": 11.5}, wandering, "", ""}, "keep unsteady [00:00:11.5]", "verdict is keep"},
		"one CU all day":          {request{always17, wandering, "max_steps=1", ""}, "shrink [00:00:11.5]", ""},
		"a first plan":            {request{nil, oneBurst, "", "initial_cu=6"}, "new unsteady [12:00:11.5 15:00:6]", "seems|2026-01-08"},
		"a burst that recurs":     {request{always17, month(burst(burst(steady, 1, 12), 9, 12)), "", ""}, "shrink [12:00:11.5 15:00:6]", ""},
		"within one part":         {request{always17, month(burst(burst(steady, 0, 12), 6, 12)), "", ""}, "keep unsteady" + stays, ""},
		"across two parts":        {request{always17, month(burst(burst(steady, 6, 12), 7, 12)), "", ""}, "shrink [12:00:11.5 15:00:6]", ""},
		"a lag that is allowed":   {request{always17, twoOf(20), "", "min_saving_percent=0"}, "shrink [02:00:9 02:30:6 14:00:9 14:30:6]", ""},
		"15 minutes will do":      {request{always17, twoOf(60), "", ""}, "keep unsteady" + stays, "set max_lag_minutes = 15|12 minutes|!max_steps"},
		"30 minutes":              {request{always17, twoOf(120), "", ""}, "keep unsteady" + stays, "set max_lag_minutes = 30"},
		"60 minutes":              {request{always17, twoOf(240), "percentile=99", ""}, "keep unsteady" + stays, "set max_lag_minutes = 60|remove percentile"},
		"no lag will do":          {request{always17, twoOf(360), "", ""}, "keep unsteady" + stays, "max_steps = 1|!max_lag_minutes"},
		"as late with all dates":  {request{always17, wandering, "percentile=50", ""}, "keep" + stays, ""},
		"only the last part":      {request{always17, month(burst(steady, 25, 12)), "", ""}, "keep unsteady" + stays, "2026-01-30|in a week|may last|!max_steps|!skip_dates"},
		"a rest with no plan":     {request{always17, export(0, 4*week, 5, on(func(date int) bool { return date < 7 || isWeekday(date) }, steady, -1)), "cycle=week", ""}, shrinks, ""},
		"another doubt first":     {request{always6, export(0, week, 5, burst(steady, 1, 12)), "", ""}, "grow short [00:00:11.5]", "!unsteady"},
	})
}

func TestUnderUnsteadyNoHalfHourFalls(t *testing.T) {
	const weekdays = "Fri 12:00:11.5 Fri 15:00:6 Mon 00:00:6 Mon 12:00:11.5 Mon 15:00:6 Sat 00:00:17 Thu 12:00:11.5 Thu 15:00:6 Tue 12:00:11.5 Tue 15:00:6 Wed 12:00:11.5 Wed 15:00:6"
	// The burst at noon comes every day, or every Thursday. The one on a Tuesday evening comes once.
	every := func(period, date int) string {
		return export(0, 4*week, 5, burst(func(m int) float64 { return burst(steady, date, 12)(m % period) }, 1, 18))
	}
	noons, thursdays := every(day, 0), every(week, 3)
	expect(t, map[string]row{
		"new times":             {request{levels{"01:00": 17, "03:00": 6}, noons, "", ""}, "grow unsteady [01:00:17 03:00:6 12:00:11.5 15:00:6]", ""},
		"whole half hours":      {request{levels{"01:10": 17, "03:10": 6}, noons, "", ""}, "grow unsteady [01:00:17 03:30:6 12:00:11.5 15:00:6]", ""},
		"past midnight":         {request{levels{"23:10": 17, "00:10": 6}, noons, "", ""}, "grow unsteady [00:30:6 12:00:11.5 15:00:6 23:00:17]", ""},
		"within max_steps":      {request{levels{"09:00": 17, "11:00": 6}, noons, "max_steps=3", ""}, "grow unsteady [09:00:17 11:00:11.5 15:00:6]", ""},
		"a weekly plan":         {request{levels{"Sat 00:00": 17, "Mon 00:00": 6}, noons, "max_steps=2", ""}, "grow unsteady [" + weekdays + "]", ""},
		"a daily plan, by week": {request{always6, thursdays, "cycle=week", "min_saving_percent=0"}, "grow unsteady [Thu 12:00:11.5 Thu 15:00:6]", ""},
		"above max_cu":          {request{levels{"01:00": 17, "03:00": 6}, noons, "", "max_cu=10"}, "invalid unsteady [01:00:9 03:00:6 12:00:9 15:00:6]", "17 CU is capped at 9"},
	})
}

func TestUnderUnsteadyOnlyNeedsThatRecurGrow(t *testing.T) {
	// A false spike, which needs 377.5 CU.
	month := func(rate func(int) float64) string {
		return export(0, 4*week, 5, but(rate, day+hour, day+hour+5, 302_000))
	}
	const stays, noon = "late unsteady [00:00:6]", "grow unsteady [12:00:11.5 15:00:6]"
	expect(t, map[string]row{
		"a spike":                  {request{always6, month(steady), "", ""}, stays, "bursts on 2026-01-06|377.5 CU, at 2026-01-06 01:00|!No valid CU"},
		"a plan that is too small": {request{always6, month(office), "", ""}, "grow unsteady " + fittedPlan, "bursts on 2026-01-06"},
		"twice in one part":        {request{always6, month(burst(burst(steady, 7, 12), 13, 12)), "", ""}, stays, "bursts on 2026-01-06, 2026-01-12 and 2026-01-18"},
		"in two parts":             {request{always6, month(burst(burst(steady, 13, 12), 14, 12)), "", ""}, noon, "bursts on 2026-01-06. The"},
		"the lower of the two":     {request{always6, month(but(burst(steady, 13, 12), 14*day+12*hour, 14*day+15*hour, 7000)), "", ""}, "grow unsteady [12:00:9 15:00:6]", "2026-01-06 and 2026-01-18"},
		"one of the last seven":    {request{always6, month(burst(steady, 27, 12)), "", ""}, stays, ""},
		"two of the last seven":    {request{always6, month(burst(burst(steady, 21, 12), 27, 12)), "", ""}, noon, ""},
		// In five weeks the last part has the dates 27 to 34.
		"the eighth date back": {request{always6, month(burst(steady, 27, 12)) + export(4*week, 5*week, 5, burst(steady, 34, 12)), "", ""}, stays, ""},
		"the seventh":          {request{always6, month(steady) + export(4*week, 5*week, 5, burst(burst(steady, 28, 12), 34, 12)), "", ""}, noon, ""},
		"a need that recurs but is capped is no burst": {request{always6, month(office), "", "max_cu=9"}, "grow unsteady [08:00:9 20:00:6]", "bursts on 2026-01-06. The"},
		// Of a half hour's 168 samples, the percentile leaves out the spike, but not a burst's six.
		"nor what a percentile leaves out": {request{always6, month(burst(steady, 9, 12)), "percentile=99", ""}, stays, "bursts on 2026-01-14. The"},
		"a burst above the useful CU": {
			request{levels{"00:00": 20}, export(0, 4*week, 5, but(steady, day, day+hour, 14_000)), "", "shard_count=8"},
			"late unsteady [00:00:20]", "bursts on 2026-01-06|17.5 CU",
		},
		"no more than on all dates": {
			request{always6, month(burst(burst(steady, 21, 12), 27, 12)), "cycle=week", "min_saving_percent=0"},
			"grow unsteady [Mon 12:00:11.5 Mon 15:00:6 Sun 12:00:11.5 Sun 15:00:6]", "",
		},
		// The spike sets the headroom of both plans, so only the late minutes show that the new plan is better.
		"fewer late minutes":           {request{always6, month(burst(burst(steady, 13, 12), 14, 12)), "", ""}, noon, "late for|and the new plan for"},
		"a burst that the plan covers": {request{levels{"00:00": 17, "02:00": 6}, export(0, 4*week, 5, burst(but(steady, day, day+hour, 9000), 9, 12)), "", ""}, "late unsteady [00:00:17 02:00:6]", "bursts on 2026-01-14. The"},
	})
}

func TestAShrinkSaysIfNoMonthEnded(t *testing.T) {
	// 31 January is date 26.
	expect(t, map[string]row{
		"up to the 30th":    {request{always17, export(0, 26*day, 5, steady), "", ""}, shrinks, "last day of a month"},
		"with the 31st":     {request{always17, export(0, 27*day, 5, steady), "", ""}, shrinks, "!month"},
		"its first sample":  {request{always17, export(0, 26*day+5, 5, steady), "", ""}, shrinks, "last day of a month"},
		"from the 1st":      {request{always17, export(27*day, 54*day, 5, steady), "", ""}, shrinks, "last day of a month"},
		"to 28 February":    {request{always17, export(27*day, 55*day, 5, steady), "", ""}, shrinks, "!month"},
		"the 31st, skipped": {request{always17, export(0, 4*week, 5, steady), "skip_dates=2026-01-31", ""}, shrinks, "last day of a month"},
		"a plan that stays": {request{always6, export(0, 26*day, 5, steady), "", ""}, "keep [00:00:6]", "!month"},
	})
}

// The first week rises like a running total. With the other weeks beside it, the export is accepted as a rate.
func TestAPartIsNotRefusedAsARunningTotal(t *testing.T) {
	rising := func(m int) float64 {
		if m < week {
			return 4000 + float64(m)
		}
		return 4000 + float64(m%10)
	}
	expect(t, map[string]row{"a rise in one part": {request{always17, export(0, 4*week, 5, rising), "", ""}, "keep unsteady" + stays, ""}})
}
