package events

import "slices"

// Payload is what an event says. The types in this package are all there are.
type Payload interface{ payloadType() string }

var payloadTypes = register(Payload.payloadType,
	slices.Concat(campaignPayloads, seasonPayloads, settlePayloads, unitPayloads, landPayloads,
		calendarPayloads, gamePayloads, latePayloads, picturePayloads, memberPayloads)...)
