"
I list the cases of a ParametrizedTestCase: those added whole, and every combination of the options.
"
Class {
	#name : 'ParametrizedTestMatrix',
	#superclass : 'Object',
	#instVars : [
		'cases',
		'options'
	],
	#category : 'SUnit',
	#package : 'SUnit'
}

{ #category : 'building' }
ParametrizedTestMatrix >> addCase: associations [

	cases addLast: associations
]

{ #category : 'accessing' }
ParametrizedTestMatrix >> expandMatrix [
	"Each case, as associations from a name to a value."

	| combinations |
	(options isEmpty and: [ cases notEmpty ]) ifTrue: [ ^ cases asArray ].
	combinations := #( #(  ) ).
	options keysAndValuesDo: [ :name :values |
		combinations := combinations flatCollect: [ :case |
			values collect: [ :value | case copyWith: name -> value ] ] ].
	^ cases asArray , combinations
]

{ #category : 'building' }
ParametrizedTestMatrix >> forSelector: aSymbol addOptions: values [

	(options at: aSymbol ifAbsentPut: [ OrderedCollection new ]) addAll: values
]

{ #category : 'initialization' }
ParametrizedTestMatrix >> initialize [

	cases := OrderedCollection new.
	options := OrderedDictionary new
]
