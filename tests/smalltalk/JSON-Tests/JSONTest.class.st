"
I test reading and writing JSON.
"
Class {
	#name : 'JSONTest',
	#superclass : 'TestCase',
	#category : 'JSON-Tests',
	#package : 'JSON-Tests'
}

{ #category : 'tests' }
JSONTest >> testErrorSaysWhere [

	self
		assert: ([ STONJSON fromString: '[1 2]' ] on: STONReaderError do: [ :error | error messageText ])
		equals: 'Not JSON: expected a comma or ] at character 4 but found ''2]'''
]

{ #category : 'tests' }
JSONTest >> testMalformed [

	#( '' '[' '[1,]' '{"a"}' '{a:1}' '"a' '"\x"' '"\u12"' '"\' '-' '1.' '1e' 'nul' '<html>' ) do: [ :each |
		self should: [ NeoJSONReader fromString: each ] raise: NeoJSONParseError ].
	self should: [ NeoJSONReader fromString: ('[' repeat: 10000) ] raise: NeoJSONParseError
]

{ #category : 'tests' }
JSONTest >> testMappings [

	| reader text |
	text := String streamContents: [ :stream |
		        (NeoJSONWriter on: stream) mapInstVarsFor: Point; nextPut: { 1 @ 2 } ].
	self assert: text equals: '[{"x":1,"y":2}]'.
	reader := NeoJSONReader on: text readStream.
	reader mapInstVarsFor: Point.
	reader for: #Points customDo: [ :mapping | mapping listOfElementSchema: Point ].
	self assert: (reader nextAs: #Points) equals: { 1 @ 2 }
]

{ #category : 'tests' }
JSONTest >> testNestedSchemas [

	| reader |
	reader := NeoJSONReader on: '{"name":"a","value":"12"}'.
	reader for: Association do: [ :mapping |
		mapping mapAccessor: #key to: 'name'.
		(mapping mapAccessor: #value) valueSchema: #Digits ].
	reader for: #Digits customDo: [ :mapping | mapping decoder: [ :text | text asInteger ] ].
	self assert: (reader nextAs: Association) printString equals: '''a''->12'
]

{ #category : 'tests' }
JSONTest >> testObjects [

	| object |
	object := NeoJSONObject fromString: '{"city":{"name":"Oslo"}}'.
	self assert: object city name equals: 'Oslo'.
	self assert: object missing isNil.
	self assert: (object atPath: #( no such )) isNil.
	object city zip: 150.
	self assert: object printString equals: '{"city":{"name":"Oslo","zip":150}}'
]

{ #category : 'tests' }
JSONTest >> testPretty [

	self
		assert: (STONJSON toStringPretty: { 'a' -> #( 1 #(  ) ) } asDictionary) lines
		equals: #( '{' '	"a" : [' '		1,' '		[ ]' '	]' '}' )
]

{ #category : 'tests' }
JSONTest >> testReadingNumbers [

	self
		assert: (STONJSON fromString: '[0, -12, 1.5, 1E+2, 25e-2, -0.0, 12345678901234567890123]') printString
		equals: '#(0 -12 1.5 100 0.25 -0.0 12345678901234567890123)'
]

{ #category : 'tests' }
JSONTest >> testReadingSeveral [

	self assert: (NeoJSONReader on: '1 [2] ' readStream) upToEnd equals: #( 1 #( 2 ) )
]

{ #category : 'tests' }
JSONTest >> testReadingSeveralLongOnes [
	"A value after the first is read in steps, so each of these ends at another place in a step."

	| values |
	values := (240 to: 270) flatCollect: [ :size | { { 'λ' repeat: size. true. '😀' }. 10 raisedTo: size } ].
	self
		assert: (NeoJSONReader on: (String streamContents: [ :stream |
				 values do: [ :each | (NeoJSONWriter on: stream) asciiOnly: each isInteger; nextPut: each; newline ] ])) upToEnd
		equals: values asArray
]

{ #category : 'tests' }
JSONTest >> testReadingStrings [

	self assert: (STONJSON fromString: '"a\"\\\/\t\u00e9λ"') equals: 'a"\/	éλ'.
	self assert: (STONJSON fromString: '"\ud83d\ude00 \ud83d\u0041"') equals: '😀 �A'
]

{ #category : 'tests' }
JSONTest >> testReadingStructures [

	| map |
	map := STON fromString: ' { "a" : [ true, false, null ], "b" : {} } '.
	self assert: map class equals: Dictionary.
	self assert: (map at: 'a') equals: #( true false nil ).
	self assert: (map at: 'b') equals: Dictionary new.
	self assert: ((NeoJSONReader on: '[1]') listClass: OrderedCollection; next) equals: (OrderedCollection with: 1)
]

{ #category : 'tests' }
JSONTest >> testRepeatedName [

	self assert: (STONJSON toString: (STONJSON fromString: '{"a":1,"b":2,"a":3}')) equals: '{"a":3,"b":2}'
]

{ #category : 'tests' }
JSONTest >> testUnwritable [

	| cycle |
	cycle := OrderedCollection new.
	cycle add: cycle.
	{ Object new. Float nan. cycle } do: [ :each | self should: [ STONJSON toString: each ] raise: STONWriterError ]
]

{ #category : 'tests' }
JSONTest >> testWriting [

	self assert: (STONJSON toString: { 1. 2.5. 1 / 4. nil. true. #a. OrderedCollection new }) equals: '[1,2.5,0.25,null,true,"a",[]]'.
	self assert: (STON toJsonString: { 1 -> Dictionary new. #b -> 2 } asDictionary) equals: '{"1":{},"b":2}'.
	self assert: (NeoJSONWriter toString: '"\é' , String lf , (String value: 1)) equals: '"\"\\é\n\u0001"'.
	self
		assert: (String streamContents: [ :stream | (NeoJSONWriter on: stream) asciiOnly: true; nextPut: 'é😀' ])
		equals: '"\u00E9\uD83D\uDE00"'
]
