package api

import (
	"cmp"
	"maps"
	"net/http"
	"reflect"
	"slices"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"skald/internal/app"
	"skald/internal/spool"
)

const schemaPrefix = "#/components/schemas/"

// Document describes the API in OpenAPI 3.1.
func Document(version string) *huma.OpenAPI {
	doc := &huma.OpenAPI{
		OpenAPI: "3.1.0",
		Info:    &huma.Info{Title: "Skald", Version: version, Description: "A campaign tracker for tabletop wargames."},
		Servers: []*huma.Server{{URL: Prefix}},
		Components: &huma.Components{
			Schemas:         huma.NewMapRegistry(schemaPrefix, schemaNamer()),
			SecuritySchemes: map[string]*huma.SecurityScheme{"token": {Type: "http", Scheme: "bearer", Description: "The code of an invitation."}},
		},
	}
	doc.Components.Schemas.RegisterTypeAlias(reflect.TypeFor[spool.File](), reflect.TypeFor[[]byte]())
	for _, op := range app.Operations() {
		doc.AddOperation(describe(doc.Components.Schemas, op))
	}
	doc.AddOperation(describeStream(doc.Components.Schemas))
	allowNull(doc.Components.Schemas)
	return doc
}

// allowNull admits null for the objects that may be nil, as huma does only for other types.
func allowNull(schemas huma.Registry) {
	for name, schema := range schemas.Map() {
		for key, field := range fieldsOf(schemas.TypeFromRef(schemaPrefix + name)) {
			switch property := schema.Properties[key]; {
			case !slices.Contains(schema.Required, key):
			case field.Type.Kind() == reflect.Map:
				property.Nullable = true
			case field.Type.Kind() == reflect.Pointer && property.Ref != "":
				property.Ref, property.AnyOf = "", []*huma.Schema{{Ref: property.Ref}, {Type: "null"}}
			}
		}
	}
}

func describe(schemas huma.Registry, op *app.Operation) *huma.Operation {
	answer := &huma.Response{Description: "Done.", Content: content("application/json", schemas.Schema(op.Out, true, op.Name+"-answer"))}
	described := &huma.Operation{
		OperationID: op.Name, Summary: op.Summary, Method: op.Method, Path: op.Path, Tags: []string{tagOf(op)},
		Extensions: map[string]any{"x-least-role": cmp.Or(op.Role, "anyone")},
		Security:   []map[string][]string{{"token": {}}},
		Responses: map[string]*huma.Response{
			"200":     answer,
			"default": {Description: "Refused, or failed.", Content: content(problemType, schemas.Schema(reflect.TypeFor[Problem](), true, ""))},
		},
	}
	if app.Spectator.Covers(op.Role) {
		described.Security = append(described.Security, map[string][]string{})
	}
	if op.InCampaign() {
		described.Parameters = append(described.Parameters, param("campaign", "path", huma.TypeString, `The campaign's id, or "-" for the only one.`))
	}
	describeInput(schemas, op, described)
	if op.Needs == app.Writing {
		described.Parameters = append(described.Parameters,
			param(keyHeader, "header", huma.TypeString, "A command with a key that the campaign has stored is not stored again."),
			param(asHeader, "header", huma.TypeString, "With the organiser's token: record as this player. Percent-encoded."))
	}
	if op.Needs == app.Writing && inPath(op, "game") {
		described.Parameters = append(described.Parameters,
			param(originHeader, "header", huma.TypeString, "The game's origin. The command is refused if its id is another game's now."))
	}
	if paged(op) {
		limit, offset := param(limitParam, "query", huma.TypeInteger, "How many to list."), param(offsetParam, "query", huma.TypeInteger, "How many to skip.")
		limit.Schema.Default, limit.Schema.Minimum, limit.Schema.Maximum = usualLimit, new(1.0), new(float64(greatestLimit))
		described.Parameters = append(described.Parameters, limit, offset)
		answer.Headers = map[string]*huma.Param{
			"Link":      param("", "", huma.TypeString, `The next page, as rel="next", if there is one.`),
			totalHeader: param("", "", huma.TypeInteger, "The length of the whole list."),
		}
	}
	return described
}

func describeInput(schemas huma.Registry, op *app.Operation, described *huma.Operation) {
	body := huma.SchemaFromType(schemas, op.In)
	for _, name := range slices.Sorted(maps.Keys(body.Properties)) {
		field := body.Properties[name]
		p := &huma.Param{Name: name, In: "query", Description: field.Description, Required: slices.Contains(body.Required, name), Schema: field}
		if inPath(op, name) {
			p.In, p.Required = "path", true
		} else if hasBody(op) {
			continue
		}
		described.Parameters = append(described.Parameters, p)
		delete(body.Properties, name)
		body.Required = slices.DeleteFunc(body.Required, func(required string) bool { return required == name })
	}
	if len(body.Properties) > 0 {
		described.RequestBody = &huma.RequestBody{Required: len(body.Required) > 0, Content: content("application/json", body)}
	}
}

func describeStream(schemas huma.Registry) *huma.Operation {
	described := describe(schemas, &app.Operation{
		Name: "follow-events", Summary: "Follow the campaign's events", Method: http.MethodGet, Path: streamPath, Role: app.Spectator,
		In: reflect.TypeFor[app.None](), Out: reflect.TypeFor[string](),
	})
	described.Parameters = append(described.Parameters,
		param("Last-Event-ID", "header", huma.TypeInteger, "Resume after the event with this number."),
		param("after", "query", huma.TypeInteger, "The same, without the header. With neither, only new events are sent."),
		param("game", "query", huma.TypeString, "Only this game's events."))
	described.Responses["200"] = &huma.Response{
		Description: "Server-sent events. Each has its number for an id, and the stored event for data.",
		Content:     content("text/event-stream", &huma.Schema{Type: huma.TypeString}),
	}
	return described
}

// tagOf groups operations by the first word of their path within a campaign.
func tagOf(op *app.Operation) string {
	tag, _, _ := strings.Cut(strings.TrimPrefix(strings.TrimPrefix(op.Path, "/campaigns/{campaign}"), "/"), "/")
	return cmp.Or(tag, "campaigns")
}

func param(name, in, kind, description string) *huma.Param {
	return &huma.Param{Name: name, In: in, Description: description, Required: in == "path", Schema: &huma.Schema{Type: kind}}
}

func content(kind string, schema *huma.Schema) map[string]*huma.MediaType {
	return map[string]*huma.MediaType{kind: {Schema: schema}}
}
