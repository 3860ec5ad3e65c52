package samples

import (
	"regexp"
	"strings"
	"unicode"
)

// What the name of a column or a series says of it.

var (
	labelName = regexp.MustCompile(
		`^(shard|partition|series|instance|pod|host|job|task|table|topic|分片|分区|实例|任务)(id|name|编号|号|名称|名)?$`)
	workerName = regexp.MustCompile(`^worker(id|name)?$`)
	shardWord  = regexp.MustCompile(`shard|partition|分片|分区`)
	streamWord = regexp.MustCompile(`topic|logstore|主题|日志库`)
	totalName  = regexp.MustCompile(`^(total|sum|all|avg|average|mean|max|maximum|min|minimum|合计|总计|小计|汇总)$`)
	// nameWord parts GrandTotal and GRAND_TOTAL alike. Chinese has no blanks, so only its words for a total are known.
	nameWord = regexp.MustCompile(`[A-Z][a-z]+|[A-Z]+|[a-z]+|合计|总计|小计|汇总`)
	// zoneWord is UTC or GMT as a word of its own, or of a name in camel case.
	zoneWord = regexp.MustCompile(`(?s)^(|.*?[^A-Za-z])(?i:utc|gmt)($|[^a-z].*)|^(.*?[a-z])(?:UTC|Utc|GMT|Gmt)($|[^a-z].*)`)
	// rowTimestamp is a common name for when a row was written, which says nothing of its zone.
	rowTimestamp = regexp.MustCompile(`(?i)^gmt_?(create|modif)`)
	signedOffset = regexp.MustCompile(`^[\s_(]*([+-]?)\s*(\d[\d:.]*)`)
)

// fold makes names equal that differ only in letter case or width.
func fold(name string) string { return strings.ToLower(narrow(name)) }

func lettersAndDigits(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, fold(name))
}

// isLabel reports whether a column of this name tells series apart.
func isLabel(name string) bool { return labelName.MatchString(lettersAndDigits(name)) }

// isWorker reports whether a column of this name may tell workers apart. It may also hold their count.
func isWorker(name string) bool { return workerName.MatchString(lettersAndDigits(name)) }

// namesShards reports whether a column of this name tells shards apart, or holds the traffic of one.
func namesShards(name string) bool { return shardWord.MatchString(fold(name)) }

// namesAShardOf leaves out the job's name, so "partition_sync 2" is no shard of the job partition_sync. job may be empty.
func namesAShardOf(job, name string) bool {
	if namesShards(job) {
		name = strings.Replace(fold(name), fold(job), " ", 1)
	}
	return namesShards(name)
}

// namesStreams reports whether a column of this name tells topics or Logstores apart. Each numbers its own shards from 0.
func namesStreams(name string) bool { return streamWord.MatchString(fold(name)) }

// isTotal reports whether a series of this name is made from the others.
func isTotal(name string) bool { return totalName.MatchString(lettersAndDigits(name)) }

// totalWordsIn gives the words of a name that are names of a total, in lower case.
func totalWordsIn(name string) (words []string) {
	for _, word := range nameWord.FindAllString(narrow(name), -1) {
		if isTotal(word) {
			words = append(words, fold(word))
		}
	}
	return words
}

func cutZoneWord(name string) (before, after string, found bool) {
	if parts := zoneWord.FindStringSubmatch(name); parts != nil {
		return parts[1] + parts[3], parts[2] + parts[4], true
	}
	return name, "", false
}

// zoneInName gives the zone that the name of a time column states, as ParseZone would take it if it is sound, or "".
func zoneInName(name string) string {
	_, after, found := cutZoneWord(strings.ReplaceAll(narrow(name), "−", "-"))
	if !found || rowTimestamp.MatchString(name) {
		return ""
	}
	if offset := signedOffset.FindStringSubmatch(after); offset != nil {
		return "UTC" + offset[1] + offset[2]
	}
	return "UTC"
}

// matches reports whether a name fits a pattern, given as the parts around each *. Both are folded.
func matches(parts []string, name string) bool {
	rest, ok := strings.CutPrefix(name, parts[0])
	for i := 1; ok && i < len(parts)-1; i++ {
		_, rest, ok = strings.Cut(rest, parts[i])
	}
	return ok && strings.HasSuffix(rest, parts[len(parts)-1])
}
