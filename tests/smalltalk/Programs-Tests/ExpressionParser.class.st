"
I evaluate arithmetic by recursive descent over a stream.
"
Class {
	#name : 'ExpressionParser',
	#superclass : 'Object',
	#instVars : [
		'input',
		'variables'
	],
	#category : 'Programs-Tests',
	#package : 'Programs-Tests'
}

{ #category : 'instance creation' }
ExpressionParser class >> evaluate: aString with: aDictionary [

	^ (self new setInput: aString readStream variables: aDictionary) parse
]

{ #category : 'parsing' }
ExpressionParser >> chain: rule with: operators [

	| result |
	result := self perform: rule.
	[ input skipSeparators. operators includes: input peek ] whileTrue: [
		result := result perform: input next asSymbol with: (self perform: rule) ].
	^ result
]

{ #category : 'parsing' }
ExpressionParser >> factor [

	input skipSeparators.
	(input peekFor: $() ifTrue: [ ^ [ self sum ] ensure: [ input peekFor: $) ] ].
	input peek isLetter ifFalse: [ ^ Number readFrom: input ].
	^ variables
		  at: (String streamContents: [ :out | [ input atEnd not and: [ input peek isLetter ] ] whileTrue: [ out nextPut: input next ] ]) asSymbol
]

{ #category : 'parsing' }
ExpressionParser >> parse [

	| result |
	result := self sum.
	input atEnd ifFalse: [
		self error: ('Unexpected <1p> at <2p>' expandMacrosWith: input peek with: input position + 1) ].
	^ result
]

{ #category : 'parsing' }
ExpressionParser >> product [

	^ self chain: #factor with: '*/'
]

{ #category : 'private' }
ExpressionParser >> setInput: aStream variables: aDictionary [

	input := aStream.
	variables := aDictionary
]

{ #category : 'parsing' }
ExpressionParser >> sum [

	^ self chain: #product with: '+-'
]
