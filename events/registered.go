package events

import "reflect"

// Payloads returns the zero value of every type of payload, in no order.
func Payloads() (all []Payload) {
	for _, structType := range payloadTypes {
		payload, _ := reflect.TypeAssert[Payload](reflect.Zero(structType))
		all = append(all, payload)
	}
	return all
}
