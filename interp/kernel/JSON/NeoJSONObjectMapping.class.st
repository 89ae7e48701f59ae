"
I say which properties of a JSON map stand for which parts of an instance of one class.
"
Class {
	#name : 'NeoJSONObjectMapping',
	#superclass : 'Object',
	#instVars : [
		'subjectClass',
		'properties'
	],
	#category : 'JSON',
	#package : 'JSON'
}

{ #category : 'converting' }
NeoJSONObjectMapping >> decode: aDictionary with: aReader [

	| object |
	aDictionary isDictionary ifFalse: [
		^ NeoJSONParseError signal: 'Expected a JSON map for ' , subjectClass asString , ' but found '
			  , (aDictionary printString contractTo: 40) ].
	object := subjectClass new.
	properties do: [ :each |
		aDictionary
			at: each propertyName
			ifPresent: [ :value | each set: (aReader decode: value as: each valueSchema) in: object ] ].
	^ object
]

{ #category : 'initialization' }
NeoJSONObjectMapping >> initialize [

	super initialize.
	properties := OrderedCollection new
]

{ #category : 'mapping' }
NeoJSONObjectMapping >> mapAccessor: selector [

	^ self mapAccessor: selector to: selector
]

{ #category : 'mapping' }
NeoJSONObjectMapping >> mapAccessor: selector mutator: mutator to: name [

	^ self
		  mapProperty: name
		  getter: [ :object | object perform: selector ]
		  setter: [ :object :value | object perform: mutator with: value ]
]

{ #category : 'mapping' }
NeoJSONObjectMapping >> mapAccessor: selector to: name [

	^ self mapAccessor: selector asSymbol mutator: selector asSymbol asMutator to: name
]

{ #category : 'mapping' }
NeoJSONObjectMapping >> mapAccessors: selectors [

	selectors do: [ :each | self mapAccessor: each ]
]

{ #category : 'mapping' }
NeoJSONObjectMapping >> mapAllInstVars [

	self mapInstVars: subjectClass allInstVarNames
]

{ #category : 'mapping' }
NeoJSONObjectMapping >> mapInstVar: slotName [

	^ self mapInstVar: slotName to: slotName
]

{ #category : 'mapping' }
NeoJSONObjectMapping >> mapInstVar: slotName to: name [

	^ self
		  mapProperty: name
		  getter: [ :object | object instVarNamed: slotName ]
		  setter: [ :object :value | object instVarNamed: slotName put: value ]
]

{ #category : 'mapping' }
NeoJSONObjectMapping >> mapInstVars [

	self mapInstVars: subjectClass instVarNames
]

{ #category : 'mapping' }
NeoJSONObjectMapping >> mapInstVars: slotNames [

	slotNames do: [ :each | self mapInstVar: each ]
]

{ #category : 'mapping' }
NeoJSONObjectMapping >> mapProperty: name getter: getBlock setter: setBlock [

	properties removeAllSuchThat: [ :each | each propertyName = name ].
	^ properties add: (NeoJSONPropertyMapping new propertyName: name getter: getBlock setter: setBlock)
]

{ #category : 'accessing' }
NeoJSONObjectMapping >> subjectClass: aClass [

	subjectClass := aClass
]

{ #category : 'converting' }
NeoJSONObjectMapping >> write: anObject on: aWriter [

	aWriter writeMapStreamingDo: [ :map |
		properties do: [ :each |
			| value |
			value := each valueIn: anObject.
			(value isNotNil or: [ aWriter writeNil ]) ifTrue: [
				map writeKey: each propertyName value: value as: each valueSchema ] ] ]
]
