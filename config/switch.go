package config

import (
	"reflect"
	"strconv"
	"strings"
)

// switches are the words in which people turn a setting on or off.
var switches = map[string]bool{"true": true, "yes": true, "on": true, "y": true, "false": false, "no": false, "off": false, "n": false}

func isSwitch(word string) bool {
	_, known := switches[strings.ToLower(word)]
	return known
}

func switchedOff(word string) bool { return isSwitch(word) && !switches[strings.ToLower(word)] }

// yesOrNo decodes those words, which YAML 1.2 takes for text. Where text is wanted, true and false stay words.
func yesOrNo(_, to reflect.Kind, value any) (any, error) {
	switch given := value.(type) {
	case string:
		if to == reflect.Bool && isSwitch(given) {
			return !switchedOff(given), nil
		}
	case bool:
		if to == reflect.String {
			return strconv.FormatBool(given), nil
		}
	}
	return value, nil
}
