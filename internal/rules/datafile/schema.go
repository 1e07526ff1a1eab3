package datafile

import (
	"encoding"
	"path"
	"reflect"
)

// Schema is a JSON Schema, from which editors offer settings and their meanings.
type Schema struct {
	Dialect     string             `json:"$schema,omitempty"`
	Ref         string             `json:"$ref,omitempty"`
	Description string             `json:"description,omitempty"`
	Type        []string           `json:"type,omitempty"`
	Enum        []string           `json:"enum,omitempty"`
	Properties  map[string]*Schema `json:"properties,omitempty"`
	Names       *Schema            `json:"propertyNames,omitempty"`
	Values      *Schema            `json:"additionalProperties,omitempty"`
	Items       *Schema            `json:"items,omitempty"`
	MinItems    int                `json:"minItems,omitempty"`
	MaxItems    int                `json:"maxItems,omitempty"`
	Definitions map[string]*Schema `json:"$defs,omitempty"`
}

type (
	// Described is a [Reader] that says what it reads.
	Described interface{ Schema() *Schema }

	mapping interface{ valueType() reflect.Type }
)

func (Map[T]) valueType() reflect.Type { return reflect.TypeFor[T]() }

// SchemaOf describes the files that decode into a T. Meanings come from its fields' doc tags.
func SchemaOf[T any]() *Schema {
	definitions := definitions{}
	root := definitions.describe(reflect.TypeFor[T]())
	root.Dialect, root.Definitions = "https://json-schema.org/draft/2020-12/schema", definitions
	return root
}

// definitions holds each struct once, since some hold themselves.
type definitions map[string]*Schema

func (d definitions) describe(t reflect.Type) *Schema {
	switch value := reflect.New(t).Interface().(type) {
	case Described:
		return value.Schema()
	case mapping:
		return &Schema{Type: []string{"object"}, Values: d.describe(value.valueType())}
	case encoding.TextUnmarshaler, *string:
		return &Schema{Type: []string{"string", "number", "boolean"}}
	case *int:
		return &Schema{Type: []string{"integer"}}
	case *float64:
		return &Schema{Type: []string{"number"}}
	case *bool:
		return &Schema{Type: []string{"boolean"}}
	}
	switch t.Kind() {
	case reflect.Pointer:
		optional := d.describe(t.Elem())
		if optional.Type != nil {
			optional.Type = append(optional.Type, "null")
		}
		return optional
	case reflect.Slice:
		return &Schema{Type: []string{"array"}, Items: d.describe(t.Elem())}
	case reflect.Array:
		return &Schema{Type: []string{"array"}, Items: d.describe(t.Elem()), MinItems: t.Len(), MaxItems: t.Len()}
	case reflect.Struct:
		return d.define(t)
	default:
		return &Schema{Type: []string{"string"}}
	}
}

func (d definitions) define(t reflect.Type) *Schema {
	name := path.Base(t.PkgPath()) + "." + t.Name()
	if d[name] == nil {
		object := &Schema{Type: []string{"object"}, Properties: map[string]*Schema{}, Names: &Schema{}}
		d[name] = object
		for key, field := range settings(t) {
			setting := d.describe(field.Type)
			setting.Description = field.Tag.Get("doc")
			object.Properties[key] = setting
			object.Names.Enum = append(object.Names.Enum, key)
		}
	}
	return &Schema{Ref: "#/$defs/" + name}
}
