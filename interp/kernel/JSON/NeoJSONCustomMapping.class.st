"
I map a schema by blocks, or as a list or a map whose values have another schema.
"
Class {
	#name : 'NeoJSONCustomMapping',
	#superclass : 'Object',
	#instVars : [
		'decoder',
		'writer'
	],
	#category : 'JSON',
	#package : 'JSON'
}

{ #category : 'converting' }
NeoJSONCustomMapping >> decode: value with: aReader [

	^ decoder ifNil: [ value ] ifNotNil: [ decoder value: value value: aReader ]
]

{ #category : 'mapping' }
NeoJSONCustomMapping >> decoder: aBlock [
	"aBlock turns the plain value that was read into the object."

	decoder := [ :value :reader | aBlock value: value ]
]

{ #category : 'mapping' }
NeoJSONCustomMapping >> encoder: aBlock [
	"aBlock turns the object into a plain value."

	writer := [ :json :object | json nextPut: (aBlock value: object) ]
]

{ #category : 'mapping' }
NeoJSONCustomMapping >> listOfElementSchema: schema [

	self listOfType: Array andElementSchema: schema
]

{ #category : 'mapping' }
NeoJSONCustomMapping >> listOfType: aClass [

	self listOfType: aClass andElementSchema: nil
]

{ #category : 'mapping' }
NeoJSONCustomMapping >> listOfType: aClass andElementSchema: schema [

	decoder := [ :list :reader | aClass withAll: (list collect: [ :each | reader decode: each as: schema ]) ].
	writer := [ :json :list |
	          json writeListStreamingDo: [ :elements | list do: [ :each | elements writeElement: each as: schema ] ] ]
]

{ #category : 'mapping' }
NeoJSONCustomMapping >> mapWithValueSchema: schema [

	decoder := [ :map :reader | map collect: [ :each | reader decode: each as: schema ] ].
	writer := [ :json :map |
	          json writeMapStreamingDo: [ :entries |
		          map keysAndValuesDo: [ :key :value | entries writeKey: key value: value as: schema ] ] ]
]

{ #category : 'converting' }
NeoJSONCustomMapping >> write: anObject on: aWriter [

	writer ifNil: [ ^ NeoJSONMappingNotFound signal: 'This mapping can only read. Give it an encoder: block.' ].
	writer value: aWriter value: anObject
]

{ #category : 'mapping' }
NeoJSONCustomMapping >> writer: aBlock [
	"aBlock takes the NeoJSONWriter and the object."

	writer := aBlock
]
