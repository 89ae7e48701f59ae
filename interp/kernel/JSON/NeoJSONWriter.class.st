"
I write JSON: a dictionary becomes a map, any other collection a list, and nil null. A fraction or a scaled decimal is written as the nearest float.

	NeoJSONWriter toString: { 'sizes' -> #(1 2.5) } asDictionary

An object of your own needs a mapping, or a method neoJsonOn: that writes it.
"
Class {
	#name : 'NeoJSONWriter',
	#superclass : 'NeoJSONMapper',
	#instVars : [
		'stream',
		'prettyPrint',
		'newLine',
		'asciiOnly',
		'writeNil',
		'depth',
		'isFirst'
	],
	#category : 'JSON',
	#package : 'JSON'
}

{ #category : 'instance creation' }
NeoJSONWriter class >> on: aStream [

	^ self new on: aStream
]

{ #category : 'writing' }
NeoJSONWriter class >> toString: anObject [

	^ String streamContents: [ :stream | (self on: stream) nextPut: anObject ]
]

{ #category : 'writing' }
NeoJSONWriter class >> toStringPretty: anObject [

	^ String streamContents: [ :stream | (self on: stream) prettyPrint: true; nextPut: anObject ]
]

{ #category : 'accessing' }
NeoJSONWriter >> asciiOnly: aBoolean [

	asciiOnly := aBoolean
]

{ #category : 'private' }
NeoJSONWriter >> beginEntry [

	isFirst ifFalse: [ stream nextPut: $, ].
	isFirst := false.
	prettyPrint ifTrue: [ stream nextPutAll: newLine; tab: depth ]
]

{ #category : 'private' }
NeoJSONWriter >> between: opener and: closer do: aBlock [

	depth >= self class maxDepth ifTrue: [
		^ NeoJSONMappingNotFound signal: 'JSON has no form for a collection that contains itself, or nests deeper than '
			  , self class maxDepth printString , ' levels' ].
	stream nextPut: opener.
	depth := depth + 1.
	isFirst := true.
	aBlock value: self.
	depth := depth - 1.
	prettyPrint ifTrue: [ isFirst ifTrue: [ stream space ] ifFalse: [ stream nextPutAll: newLine; tab: depth ] ].
	isFirst := false.
	stream nextPut: closer
]

{ #category : 'initialization' }
NeoJSONWriter >> close [

	stream close
]

{ #category : 'private' }
NeoJSONWriter >> escape: aString asciiOnly: aBoolean [

	<primitive: 'json.escape'>
	^ self escape: (String withAll: aString) asciiOnly: aBoolean
]

{ #category : 'initialization' }
NeoJSONWriter >> flush [

	stream flush
]

{ #category : 'initialization' }
NeoJSONWriter >> initialize [

	super initialize.
	prettyPrint := asciiOnly := writeNil := false.
	newLine := String lf.
	depth := 0
]

{ #category : 'accessing' }
NeoJSONWriter >> newLine: aString [

	newLine := aString
]

{ #category : 'writing' }
NeoJSONWriter >> newline [

	stream nextPutAll: newLine
]

{ #category : 'writing' }
NeoJSONWriter >> nextPut: anObject [

	anObject neoJsonOn: self
]

{ #category : 'writing' }
NeoJSONWriter >> nextPut: anObject as: schema [

	(schema isNil or: [ anObject isNil ]) ifTrue: [ ^ self nextPut: anObject ].
	(self mappingFor: schema) write: anObject on: self
]

{ #category : 'initialization' }
NeoJSONWriter >> on: aStream [

	stream := aStream
]

{ #category : 'accessing' }
NeoJSONWriter >> prettyPrint: aBoolean [

	prettyPrint := aBoolean
]

{ #category : 'writing' }
NeoJSONWriter >> writeBoolean: aBoolean [

	stream print: aBoolean
]

{ #category : 'writing' }
NeoJSONWriter >> writeElement: anObject [

	self writeElement: anObject as: nil
]

{ #category : 'writing' }
NeoJSONWriter >> writeElement: anObject as: schema [

	self beginEntry.
	self nextPut: anObject as: schema
]

{ #category : 'writing' }
NeoJSONWriter >> writeFloat: aFloat [

	aFloat isFinite ifFalse: [ ^ NeoJSONMappingNotFound signal: 'JSON has no form for ' , aFloat printString ].
	stream print: aFloat
]

{ #category : 'writing' }
NeoJSONWriter >> writeInteger: anInteger [

	stream print: anInteger
]

{ #category : 'writing' }
NeoJSONWriter >> writeKey: key value: anObject [

	self writeKey: key value: anObject as: nil
]

{ #category : 'writing' }
NeoJSONWriter >> writeKey: key value: anObject as: schema [

	self beginEntry.
	self writeString: key asString.
	stream nextPutAll: (prettyPrint ifTrue: [ ' : ' ] ifFalse: [ ':' ]).
	self nextPut: anObject as: schema
]

{ #category : 'writing' }
NeoJSONWriter >> writeList: aCollection [

	self writeListStreamingDo: [ :list | aCollection do: [ :each | list writeElement: each ] ]
]

{ #category : 'writing' }
NeoJSONWriter >> writeListStreamingDo: aBlock [
	"aBlock sends writeElement: to its argument."

	self between: $[ and: $] do: aBlock
]

{ #category : 'writing' }
NeoJSONWriter >> writeMap: aDictionary [

	self writeMapStreamingDo: [ :map | aDictionary keysAndValuesDo: [ :key :value | map writeKey: key value: value ] ]
]

{ #category : 'writing' }
NeoJSONWriter >> writeMapStreamingDo: aBlock [
	"aBlock sends writeKey:value: to its argument."

	self between: ${ and: $} do: aBlock
]

{ #category : 'accessing' }
NeoJSONWriter >> writeNil [

	^ writeNil
]

{ #category : 'accessing' }
NeoJSONWriter >> writeNil: aBoolean [
	"Whether a mapped property that is nil is written, and not left out."

	writeNil := aBoolean
]

{ #category : 'writing' }
NeoJSONWriter >> writeNull [

	stream nextPutAll: 'null'
]

{ #category : 'writing' }
NeoJSONWriter >> writeObject: anObject [

	self nextPut: anObject as: anObject class
]

{ #category : 'writing' }
NeoJSONWriter >> writeString: aString [

	stream nextPut: $"; nextPutAll: (self escape: aString asciiOnly: asciiOnly); nextPut: $"
]
