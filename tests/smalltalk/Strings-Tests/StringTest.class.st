"
I test String, ByteString and WideString.
"
Class {
	#name : 'StringTest',
	#superclass : 'TestCase',
	#category : 'Strings-Tests',
	#package : 'Strings-Tests'
}

{ #category : 'tests' }
StringTest >> testAsInteger [

	self assert: (#( '42' 'a-12b3' '1.9' '' 'x' '007' ) collect: #asInteger) equals: #( 42 -12 1 nil nil 7 ).
	self assert: '123456789012345678901234567890' asInteger equals: 123456789012345678901234567890.
	self assert: '-5' asUnsignedInteger equals: 5.
	self assert: ' 5' initialIntegerOrNil isNil.
	self assert: 'page12' stemAndNumericSuffix equals: #( 'page' 12 ).
	self assert: 'MCMXCIV' romanNumber equals: 1994
]

{ #category : 'tests' }
StringTest >> testAsNumber [

	self assert: '-1.5e2' asNumber equals: -150.0.
	self assert: 1 + '2' equals: 3.
	self assert: '3' * '4' equals: '12'.
	self assert: 'costs 4.5 now' squeezeOutNumber equals: 4.5.
	self should: [ 'abc' asNumber ] raise: Error
]

{ #category : 'tests' }
StringTest >> testCase [

	self assert: 'Straße ÿ' asUppercase equals: 'STRAßE Ÿ'.
	self assert: 'ΑΒc' asLowercase equals: 'αβc'.
	self assert: 'élan vital' capitalized equals: 'Élan vital'.
	self assert: '' capitalized equals: ''.
	self assert: 'ABC' uncapitalized equals: 'aBC'.
	self assert: 'red  hot pan' asCamelCase equals: 'RedHotPan'.
	self assert: 'aRedBox' splitCamelCase asArray equals: #( 'a' 'Red' 'Box' ).
	self assert: 'ab' copy translateToUppercase equals: 'AB'
]

{ #category : 'tests' }
StringTest >> testComparing [

	self assert: 'Z' < 'a'.
	self assert: 'ab' < 'abc'.
	self assert: 'é' < 'λ'.
	self assert: 'b' > 'abc'.
	self assert: 'a' <= #a.
	self assert: 'a' >= 'a'.
	self assert: (#( 'A' 'B' 'c' ) collect: [ :each | each compare: 'b' ]) equals: #( 1 2 3 ).
	self assert: (#( 'a' 'B' 'b' 'C' 'bb' ) collect: [ :each | each compare: 'b' caseSensitive: true ]) equals: #( 1 1 2 3 3 ).
	self assert: ('ÉA' sameAs: 'éa').
	self should: [ 'a' < 3 ] raise: Error
]

{ #category : 'tests' }
StringTest >> testConcatenation [

	self assert: 'a' , 'λ' , #b equals: 'aλb'.
	self assert: 'a' , #( $b ) equals: 'ab'.
	self assert: ('ab' repeat: 2) equals: 'abab'.
	self assert: ('a' surroundedBy: '*') equals: '*a*'.
	self assert: 'aλc' reversed equals: 'cλa'.
	self assert: (([ 'a' , 3 ] on: Error do: [ :error | error messageText ]) includesSubstring: 'asString')
]

{ #category : 'tests' }
StringTest >> testEqualityIgnoresWidth [

	self assert: 'abc' asWideString class equals: WideString.
	self assert: 'abc' asWideString equals: 'abc'.
	self assert: 'abc' asWideString hash equals: 'abc' hash.
	self assert: 'abc' asWideString asByteString class equals: ByteString.
	self deny: 'abc' equals: #( $a $b $c ).
	self deny: '3' equals: 3
]

{ #category : 'tests' }
StringTest >> testEscaping [

	self assert: ('a%b%' escapeCharacter: $%) equals: 'a%%b%%'.
	self assert: ('a%%b%%' unescapeCharacter: $%) equals: 'a%b%'.
	self assert: '"a"' withoutQuoting equals: 'a'.
	self assert: '"a''' withoutQuoting equals: '"a'''
]

{ #category : 'tests' }
StringTest >> testFinding [

	self assert: ('banana' findString: 'an' startingAt: 3) equals: 4.
	self assert: ('banana' findString: '') equals: 0.
	self assert: ('banana' findString: 'a' startingAt: 99) equals: 0.
	self assert: ('λaabaac' findString: 'AAC' startingAt: 1 caseSensitive: false) equals: 5.
	self assert: ('banana' findLastOccurrenceOfString: 'an' startingAt: 1) equals: 4.
	self assert: ('banana' allRangesOfSubstring: 'an') equals: { 2 to: 3. 4 to: 5 }.
	self assert: ('aλb' indexOf: $b) equals: 3.
	self assert: ('a' indexOf: (Character value: 353)) equals: 0.
	self assert: ('a' indexOf: 97) equals: 0.
	self assert: ('a,λ' indexOfAnyOf: 'λ;') equals: 3.
	self assert: ('scat Cat' findWordStart: 'cat' startingAt: 1) equals: 6.
	self assert: ('a bcd' wordBefore: 4) equals: 'bc'.
	self assert: ('(a(b))c' findClosing: $) startingAt: 1) equals: 6
]

{ #category : 'tests' }
StringTest >> testFindingAgreesWithArrays [

	| random |
	random := Random seed: 7.
	300 timesRepeat: [
		| text key |
		text := (1 to: 20) collect: [ :each | 'aλ' atRandom: random ].
		key := (1 to: (random nextInteger: 6)) collect: [ :each | 'aλ' atRandom: random ].
		self
			assert: ((String withAll: text) findString: (String withAll: key))
			equals: (text indexOfSubCollection: key startingAt: 1) ]
]

{ #category : 'tests' }
StringTest >> testIncluding [

	self assert: ('hello' beginsWith: 'he').
	self assert: ('hello' beginsWith: '').
	self deny: ('he' beginsWith: 'hello').
	self assert: ('helλo' endsWith: 'λo').
	self deny: ('lo' endsWith: 'hello').
	self assert: ('hello' endsWith: 'LO' caseSensitive: false).
	self assert: ('hello' includesSubstring: '').
	self assert: ('hello' includesSubstring: 'll' at: 3).
	self deny: ('hello' includesSubstring: 'h' at: 0).
	self should: [ 'a' includesSubstring: $a ] raise: Error
]

{ #category : 'tests' }
StringTest >> testJoining [

	self assert: (', ' join: #( 1 a 'b' )) equals: '1, a, b'.
	self assert: ($/ join: #( 'a' 'b' )) equals: 'a/b'.
	self assert: (', ' join: #(  )) equals: ''
]

{ #category : 'tests' }
StringTest >> testLines [

	| text |
	text := 'a' , String crlf , String lf , 'b' , String cr.
	self assert: text lines equals: #( 'a' '' 'b' ).
	self assert: text lineCount equals: 3.
	self assert: (text lineNumber: 3) equals: 'b'.
	self assert: (text lineNumber: 4) isNil.
	self assert: (text lineNumberCorrespondingToIndex: 4) equals: 2.
	self assert: (text withLineEndings: '/') equals: 'a//b/'.
	self assert: '' lines equals: #(  )
]

{ #category : 'tests' }
StringTest >> testLiteralIsReadOnly [

	self should: [ 'abc' at: 1 put: $x ] raise: Error
]

{ #category : 'tests' }
StringTest >> testPrinting [

	self assert: 'it''s' printString equals: '''it''''s'''.
	self assert: 'it''s' displayString equals: 'it''s'.
	self assert: (String readFrom: '''it''''s'' more' readStream) equals: 'it''s'
]

{ #category : 'tests' }
StringTest >> testReplacing [

	self assert: ('aaa' copyReplaceAll: 'aa' with: 'λ') equals: 'λa'.
	self assert: ('λ-λ' copyReplaceAll: 'λ' with: '') equals: '-'.
	self assert: ('abc' copyReplaceAll: '' with: 'x') equals: 'abc'.
	self assert: ('cat cats cat' copyReplaceTokens: 'cat' with: 'dog') equals: 'dog cats dog'.
	self assert: ('a--b' copyUpToSubstring: '--') equals: 'a'
]

{ #category : 'tests' }
StringTest >> testSelectors [

	self
		assert: (#( 'a' 'a:b:' '+' '->' '' 'a:b' '1a' 'a b' ':' 'a::' '_é1' ) collect: #numArgs)
		equals: #( 0 2 1 1 -1 -1 -1 -1 -1 -1 0 ).
	self assert: (#( #≤ #× #·+ ) collect: #numArgs) equals: #( 1 1 1 ).
	self assert: 'at:put:' keywords equals: #( 'at:' 'put:' ).
	self assert: '2 b::C:' asValidSelector equals: #v2b:c:.
	self assert: (#do numArgs: 2) equals: #do:with:.
	self assert: 'size' keywords equals: #( 'size' )
]

{ #category : 'tests' }
StringTest >> testSplitting [

	self assert: ' a  b ' substrings equals: #( 'a' 'b' ).
	self assert: ('a,;bλc' substrings: ',;λ') equals: #( 'a' 'b' 'c' ).
	self assert: ('a,b' findTokens: $,) equals: #( 'a' 'b' ) asOrderedCollection.
	self assert: ('a,,b' splitOn: ',') asArray equals: #( 'a' '' 'b' ).
	self assert: ('1+ 2' findTokens: '+ ' keep: '+') asArray equals: #( '1' '+' '2' ).
	self assert: ('a,"b,""c",' findTokens: $, escapedBy: $") asArray equals: #( 'a' 'b,"c' '' ).
	self assert: ('a--b-c' findBetweenSubstrings: #( '--' )) asArray equals: #( 'a' 'b-c' ).
	self assert: ('ab cd' findTokens: ' ' includes: 'd') equals: 'cd'
]

{ #category : 'tests' }
StringTest >> testStoringWidens [

	| string |
	string := 'abc' copy.
	self assert: string class equals: ByteString.
	string at: 2 put: $😀.
	self assert: string class equals: WideString.
	self assert: string equals: 'a😀c'.
	self assert: string size equals: 3.
	self should: [ string at: 1 put: 3 ] raise: Error.
	self should: [ string at: 4 ] raise: SubscriptOutOfBounds
]

{ #category : 'tests' }
StringTest >> testTesting [

	self assert: '12' isAllDigits.
	self deny: '' isAllDigits.
	self assert: '' isAllSeparators.
	self assert: 'a1' endsWithDigit.
	self deny: 'é' isAsciiString.
	self assert: 'é' isOctetString
]

{ #category : 'tests' }
StringTest >> testTrimming [

	self assert: ' a b	' trimBoth equals: 'a b'.
	self assert: ' a ' trimLeft equals: 'a '.
	self assert: ' a ' trimRight equals: ' a'.
	self assert: '  ' trimRight equals: ''.
	self assert: ('xax' trimBoth: [ :each | each = $x ]) equals: 'a'.
	self assert: ('a.st' withoutSuffix: '.st') equals: 'a'.
	self assert: ('a.st' withoutPrefix: 'b') equals: 'a.st'.
	self assert: 'room 12' withoutTrailingDigits equals: 'room'
]

{ #category : 'tests' }
StringTest >> testWildcards [

	#( ( '*' '' ) ( 'a*c' 'ABBC' ) ( '#b*' 'ab' ) ( '*ab' 'aaab' ) ( '' '' ) ) do: [ :each |
		self assert: (each first match: each last) ].
	#( ( '#' '' ) ( 'a*c' 'abcd' ) ( '' 'a' ) ( 'ab*b' 'ab' ) ) do: [ :each | self deny: (each first match: each last) ].
	self deny: (('*a' repeat: 30) , 'b' match: ('a' repeat: 200))
]
