"
I hold what a JSON reader or writer has been told about classes of your own: a mapping for each schema, which is a class or a symbol.

	reader mapInstVarsFor: Point.
	reader for: #Points customDo: [ :mapping | mapping listOfElementSchema: Point ].
	reader nextAs: #Points
"
Class {
	#name : 'NeoJSONMapper',
	#superclass : 'Object',
	#instVars : [
		'mappings'
	],
	#category : 'JSON',
	#package : 'JSON'
}

{ #category : 'constants' }
NeoJSONMapper class >> maxDepth [
	"How deeply lists and maps may nest. This also ends the writing of a cycle."

	^ 512
]

{ #category : 'mapping' }
NeoJSONMapper >> for: schema [

	^ mappings at: schema ifAbsentPut: [ NeoJSONObjectMapping new subjectClass: schema ]
]

{ #category : 'mapping' }
NeoJSONMapper >> for: schema customDo: aBlock [

	| mapping |
	mapping := mappings at: schema ifAbsentPut: [ NeoJSONCustomMapping new ].
	aBlock value: mapping.
	^ mapping
]

{ #category : 'mapping' }
NeoJSONMapper >> for: schema do: aBlock [

	aBlock value: (self for: schema).
	^ self for: schema
]

{ #category : 'initialization' }
NeoJSONMapper >> initialize [

	super initialize.
	mappings := IdentityDictionary new
]

{ #category : 'mapping' }
NeoJSONMapper >> mapAllInstVarsFor: aClass [

	^ self for: aClass do: [ :mapping | mapping mapAllInstVars ]
]

{ #category : 'mapping' }
NeoJSONMapper >> mapInstVarsFor: aClass [

	^ self for: aClass do: [ :mapping | mapping mapInstVars ]
]

{ #category : 'mapping' }
NeoJSONMapper >> mappingFor: schema [
	"A class may bring its own, by a class-side neoJsonMapping: that takes me."

	^ mappings at: schema ifAbsent: [
		  (schema respondsTo: #neoJsonMapping:) ifTrue: [ schema neoJsonMapping: self ].
		  mappings at: schema ifAbsent: [
			  NeoJSONMappingNotFound signal: 'JSON has no form for ' , schema asString
				  , '. Use strings, numbers, booleans, nil, arrays and dictionaries.' ] ]
]
