"
I test regular expressions.
"
Class {
	#name : 'RxMatcherTest',
	#superclass : 'TestCase',
	#category : 'Regex-Tests',
	#package : 'Regex-Tests'
}

{ #category : 'tests' }
RxMatcherTest >> testAllMatches [

	self assert: ('a1 λ22 333' allRegexMatches: '\d+') equals: #( '1' '22' '333' ) asOrderedCollection.
	self assert: ('😀1λ22' allRangesOfRegexMatches: '\d+') asArray equals: { 2 to: 2. 4 to: 5 }.
	self assert: ('1 2' regex: '\d' matchesCollect: #asInteger) asArray equals: #( 1 2 ).
	self assert: ('ab' allRegexMatches: 'a*') asArray equals: #( 'a' '' '' )
]

{ #category : 'tests' }
RxMatcherTest >> testBacktrackingEnds [

	self should: [ ('a' repeat: 60) matchesRegex: '(a+)+[bc]' ] raise: RegexMatchingError
]

{ #category : 'tests' }
RxMatcherTest >> testGroups [

	| matcher |
	matcher := '(\w+)@(x)?(\w+)' asRegex.
	self assert: (matcher search: 'to: zoë@home!').
	self assert: matcher subexpressionCount equals: 4.
	self assert: ((1 to: 4) collect: [ :each | matcher subexpression: each ]) equals: #( 'zoë@home' 'zoë' nil 'home' ).
	self assert: matcher position equals: 12.
	self assert: matcher next equals: $!.
	self deny: (matcher search: 'nothing').
	self assert: (matcher subexpression: 1) isNil
]

{ #category : 'tests' }
RxMatcherTest >> testLongTexts [

	| run |
	run := 'λ' repeat: 3000.
	self assert: (run , 'a' , run , 'a' allRangesOfRegexMatches: 'a') asArray equals: { 3001 to: 3001. 6002 to: 6002 }.
	self assert: (run , '!' allRegexMatches: '\w+') asArray equals: { run }.
	self assert: (run allRangesOfRegexMatches: '.$') asArray equals: { 3000 to: 3000 }.
	self assert: (run allRegexMatches: '^.') size equals: 1.
	self assert: (run matchesRegex: 'λ*').
	self deny: (run , 'a' matchesRegex: 'λ*')
]

{ #category : 'tests' }
RxMatcherTest >> testMatching [

	self assert: ('ab' matchesRegex: 'a|ab').
	self deny: ('abc' matchesRegex: 'ab').
	self assert: ('abc' prefixMatchesRegex: 'ab').
	self deny: ('abc' prefixMatchesRegex: 'bc').
	self assert: ('bc' search: 'abc').
	self assert: ('É' matchesRegexIgnoringCase: 'é').
	self assert: ('a' , String lf matchesRegex: 'a.').
	self assert: ((String value: 0) matchesRegex: (String value: 0))
]

{ #category : 'tests' }
RxMatcherTest >> testPharoSyntax [

	self assert: ('cat concat' allRangesOfRegexMatches: '\<cat\>') asArray equals: { 1 to: 3 }.
	self assert: ('idea' allRegexMatches: ':isVowel:+') asArray equals: #( 'i' 'ea' ).
	self assert: ('a1<' matchesRegex: '[[:alpha:]]:^isLetter:[\<]')
]

{ #category : 'tests' }
RxMatcherTest >> testReplacing [

	| matcher |
	self assert: ('a  b c' copyWithRegex: '\s+' matchesReplacedWith: '\1') equals: 'a\1b\1c'.
	self assert: ('a1b22' copyWithRegex: '[a-z]' matchesTranslatedUsing: #asUppercase) equals: 'A1B22'.
	matcher := '(\w)=(\w)' asRegex.
	self
		assert: (matcher copy: 'a=1, b=2' translatingMatchesUsing: [ :each | (matcher subexpression: 3) , (matcher subexpression: 2) ])
		equals: '1a, 2b'
]

{ #category : 'tests' }
RxMatcherTest >> testSplitting [

	self assert: ('a, b,c,' splitOn: ',\s*' asRegex) asArray equals: #( 'a' 'b' 'c' '' ).
	self assert: ('ab' splitOn: ',*' asRegex) asArray equals: #( 'a' 'b' )
]

{ #category : 'tests' }
RxMatcherTest >> testSyntaxErrors [

	#( '(a' 'a)(b' '[a' '*' '\' ) do: [ :each | self should: [ each asRegex ] raise: RegexSyntaxError ].
	self should: [ 'a' asRegex matches: 3 ] raise: Error
]

{ #category : 'tests' }
RxMatcherTest >> testStepsThatReadAllTheTextAreBoundedToo [

	| text |
	text := (String new: 200000 withAll: $a) , 'c'.
	#( '(?:(?=a*c)a)*[bd]' '(?:a++b|a)*[bd]' ) do: [ :each |
		self should: [ each asRegex search: text ] raise: RegexMatchingError ].
	self assert: ('(?<=a).*?(?=c)' asRegex matchesIn: text) first size equals: 199999.
	self assert: ('(\w)\1c' asRegex matchesIn: text) asArray equals: #( 'aac' )
]
