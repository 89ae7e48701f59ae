"
I test templates, padding, shortening and wrapping.
"
Class {
	#name : 'StringFormattingTest',
	#superclass : 'TestCase',
	#category : 'Strings-Tests',
	#package : 'Strings-Tests'
}

{ #category : 'tests' }
StringFormattingTest >> testBlanks [

	self assert: ' a 	 b ' withSeparatorsCompacted equals: ' a b '.
	self assert: ' a	  b ' withBlanksCondensed equals: 'a	b'.
	self assert: 'a\b' withCRs lines equals: #( 'a' 'b' )
]

{ #category : 'tests' }
StringFormattingTest >> testFormat [

	self assert: ('{2} of {1}' format: #( 4 'λ' )) equals: 'λ of 4'.
	self assert: ('{who}!' format: { #who -> 'me' } asDictionary) equals: 'me!'.
	self assert: ('\{1} \\ {1}' format: #( nil )) equals: '{1} \ nil'.
	self assert: ('' format: #(  )) equals: ''.
	self should: [ '{2}' format: #( 1 ) ] raise: SubscriptOutOfBounds
]

{ #category : 'tests' }
StringFormattingTest >> testHtml [

	self assert: '<a&b>' asHTMLString equals: '&lt;a&amp;b&gt;'
]

{ #category : 'tests' }
StringFormattingTest >> testMacros [

	self assert: ('<1s> <1p> <2?on:off>' expandMacrosWith: 'a' with: false) equals: 'a ''a'' off'.
	self assert: 'a<t>%<n><n>' expandMacros equals: 'a	<n>' , String lf
]

{ #category : 'tests' }
StringFormattingTest >> testPadding [

	self assert: ('7' padLeftTo: 3 with: $0) equals: '007'.
	self assert: ('ab' padRightTo: 3) equals: 'ab '.
	self assert: ('abc' padLeftTo: 2) equals: 'abc'
]

{ #category : 'tests' }
StringFormattingTest >> testPlural [

	self assert: ({ 0. 1. #( 1 ). #( 1 2 ) } collect: [ :each | 'cat' asPluralBasedOn: each ]) equals: #( 'cats' 'cat' 'cat' 'cats' )
]

{ #category : 'tests' }
StringFormattingTest >> testShortening [

	self assert: ('abcdefghijklmnop' contractTo: 10) equals: 'abcd...nop'.
	self assert: ('abcdefgh' contractTo: 4) equals: 'abcd'.
	self assert: ('abcdefgh' truncateWithElipsisTo: 6) equals: 'abc...'.
	self assert: ('abc' truncateTo: 6) equals: 'abc'
]

{ #category : 'tests' }
StringFormattingTest >> testWrapping [

	self assert: ('one two three' withNoLineLongerThan: 7) lines equals: #( 'one two' 'three' ).
	self assert: ('abcdefg' withNoLineLongerThan: 3) lines equals: #( 'abc' 'def' 'g' ).
	self should: [ 'a' withNoLineLongerThan: 0 ] raise: Error
]
