"
I solve small puzzles the way a Pharo programmer would, across the whole library.
"
Class {
	#name : 'KataTest',
	#superclass : 'TestCase',
	#category : 'Programs-Tests',
	#package : 'Programs-Tests'
}

{ #category : 'tests' }
KataTest >> testAcronym [

	| acronym |
	acronym := [ :phrase |
		((phrase findTokens: ' -_') collect: [ :word | word first asUppercase ] as: String) ].
	self assert: (acronym value: 'Complementary metal-oxide semiconductor') equals: 'CMOS'
]

{ #category : 'tests' }
KataTest >> testAllergies [

	| allergens |
	allergens := #( #eggs #peanuts #shellfish #strawberries #tomatoes #chocolate ).
	self
		assert: ((allergens withIndexCollect: [ :each :index | each -> (34 anyMask: 1 << (index - 1)) ])
			select: #value
			thenCollect: #key)
		equals: #( #peanuts #chocolate )
]

{ #category : 'tests' }
KataTest >> testAnagrams [

	self
		assert: (#( 'enlists' 'Silent' 'inlets' 'LISTEN' ) select: [ :each |
			each asLowercase asBag = 'listen' asBag and: [ (each sameAs: 'listen') not ] ])
		equals: #( 'Silent' 'inlets' ).
	self
		assert: (#( 'eat' 'tan' 'tea' ) groupedBy: [ :each | each asSortedCollection asArray ]) values
		equals: #( #( 'eat' 'tea' ) #( 'tan' ) )
]

{ #category : 'tests' }
KataTest >> testArmstrongNumbers [

	self
		assert: ((100 to: 999) select: [ :n | (n asString asArray sum: [ :digit | digit digitValue ** 3 ]) = n ])
		equals: #( 153 370 371 407 )
]

{ #category : 'tests' }
KataTest >> testAtbash [

	| key coded |
	key := Dictionary newFromKeys: ($a to: $z) andValues: Character alphabet reversed.
	coded := 'Testing, 1 2 3' asLowercase
		select: #isAlphaNumeric
		thenCollect: [ :each | key at: each ifAbsent: [ each ] ].
	self
		assert: (' ' join: ((1 to: coded size by: 5) collect: [ :start | coded copyFrom: start to: (start + 4 min: coded size) ]))
		equals: 'gvhgr mt123'
]

{ #category : 'tests' }
KataTest >> testBowling [

	| rolls score |
	rolls := #( 10 7 3 9 0 10 0 8 8 2 0 6 10 10 10 8 1 ) asOrderedCollection.
	score := (1 to: 10) inject: 0 into: [ :sum :frame |
		         | points |
		         points := (rolls first: ((rolls first: 2) sum >= 10 ifTrue: [ 3 ] ifFalse: [ 2 ])) sum.
		         rolls removeFirst: (rolls first = 10 ifTrue: [ 1 ] ifFalse: [ 2 ]).
		         sum + points ].
	self assert: score equals: 167
]

{ #category : 'tests' }
KataTest >> testBrackets [

	| balanced |
	balanced := [ :text |
	            | stack |
	            stack := Stack new.
	            (text allSatisfy: [ :each |
		             ('([{' includes: each) ifTrue: [ stack push: (')]}' at: ('([{' indexOf: each)) ].
		             (')]}' includes: each) not or: [
			             stack isNotEmpty and: [ stack pop = each ] ] ]) and: [ stack isEmpty ] ].
	self assert: (#( '{[a]()}' '{[}]' '(' ) collect: balanced) equals: #( true false false )
]

{ #category : 'tests' }
KataTest >> testCaesar [

	| rotate |
	rotate := [ :each :base |
		(each asInteger - base asInteger + 13 \\ 26 + base asInteger) asCharacter ].
	self
		assert: ('Hello, World!' collect: [ :each |
			each isLetter
				ifTrue: [ rotate value: each value: (each isUppercase ifTrue: [ $A ] ifFalse: [ $a ]) ]
				ifFalse: [ each ] ])
		equals: 'Uryyb, Jbeyq!'
]

{ #category : 'tests' }
KataTest >> testChange [

	| best |
	best := Dictionary new.
	best at: 0 put: #(  ).
	1 to: 63 do: [ :amount |
		(#( 1 5 10 21 25 ) select: [ :coin | coin <= amount ] thenCollect: [ :coin | (best at: amount - coin) copyWith: coin ])
			ifNotEmpty: [ :ways | best at: amount put: (ways detectMin: #size) ] ].
	self assert: (best at: 63) equals: #( 21 21 21 )
]

{ #category : 'tests' }
KataTest >> testClock [

	| minutes |
	minutes := 25 * 60 - 61 \\ 1440.
	self
		assert: ('{1}:{2}' format: { minutes // 60 printPaddedWith: $0 to: 2. (minutes \\ 60) asString padLeftTo: 2 with: $0 })
		equals: '23:59'
]

{ #category : 'tests' }
KataTest >> testDiamond [

	| half |
	half := (0 to: 2) collect: [ :row |
		        | right |
		        right := String new: 3 withAll: $..
		        right at: row + 1 put: (Character value: $A value + row).
		        right allButFirst reversed , right ].
	self assert: half , half allButLast reversed equals: #( '..A..' '.B.B.' 'C...C' '.B.B.' '..A..' )
]

{ #category : 'tests' }
KataTest >> testGigasecond [

	self
		assert: ((DateAndTime year: 2011 month: 4 day: 25 offset: 0 hours) + (10 ** 9) seconds) printString
		equals: '2043-01-01T01:46:40+00:00'
]

{ #category : 'tests' }
KataTest >> testGradeSchool [

	| school |
	school := { 'Peter' -> 2. 'Anna' -> 1. 'Zoe' -> 2. 'Alex' -> 2 }.
	self
		assert: ((school sorted: #value ascending , #key ascending) collect: #key)
		equals: #( 'Anna' 'Alex' 'Peter' 'Zoe' )
]

{ #category : 'tests' }
KataTest >> testHamming [

	self
		assert: (('GGACGGATTCTG' asArray with: 'AGGACGGATTCT' collect: [ :a :b | a ~= b ]) occurrencesOf: true)
		equals: 9
]

{ #category : 'tests' }
KataTest >> testIsbn [

	| digits |
	digits := ('3-598-21507-X' copyWithout: $-) asArray collect: [ :each |
		each = $X ifTrue: [ 10 ] ifFalse: [ each asString asInteger ] ].
	self assert: ((digits * (10 to: 1 by: -1)) sum isDivisibleBy: 11)
]

{ #category : 'tests' }
KataTest >> testLuhn [

	| digits |
	digits := ('4539 3195 0343 6467' reject: #isSeparator) reversed asArray collect: #digitValue.
	self
		assert: (digits doWithIndex: [ :each :index | index even ifTrue: [ digits at: index put: each * 2 \\ 10 + (each * 2 // 10) ] ]) sum % 10
		equals: 0
]

{ #category : 'tests' }
KataTest >> testMeetup [

	self
		assert: ((Month year: 2013 month: 5) dates select: [ :each | each weekday = #Monday ]) second yyyymmdd
		equals: '2013-05-13'
]

{ #category : 'tests' }
KataTest >> testPascal [

	self
		assert: ((1 to: 4) inject: #( 1 ) into: [ :row :step | (row copyWithFirst: 0) + (row copyWith: 0) ])
		equals: #( 1 4 6 4 1 )
]

{ #category : 'tests' }
KataTest >> testPhoneNumber [

	self assert: (('+1 (223) 456-7890' select: #isDigit) withoutPrefix: '1') equals: '2234567890'.
	self assert: ('223.456.7890' matchesRegex: '[2-9]\d\d\.\d{3}\.\d{4}')
]

{ #category : 'tests' }
KataTest >> testQueens [

	| count place |
	count := 0.
	place := [ :queens |
	         queens size = 6
		         ifTrue: [ count := count + 1 ]
		         ifFalse: [
			         (1 to: 6)
				         reject: [ :column |
					         (queens withIndexCollect: [ :each :row | each = column or: [ (each - column) abs = (queens size + 1 - row) ] ])
						         includes: true ]
				         thenDo: [ :column | place value: (queens copyWith: column) ] ] ].
	place value: #(  ).
	self assert: count equals: 4
]

{ #category : 'tests' }
KataTest >> testRomanNumerals [

	| rest |
	rest := 1994.
	self
		assert: (String streamContents: [ :out |
			#( 1000 #M 900 #CM 90 #XC 4 #IV 1 #I ) pairsDo: [ :value :letters |
				[ rest >= value ] whileTrue: [ out << letters. rest := rest - value ] ] ])
		equals: 1994 printStringRoman
]

{ #category : 'tests' }
KataTest >> testRunLengths [

	| encoded |
	encoded := ''
		join: (('WWWBWW' groupByRuns: #yourself) collect: [ :run |
			(run size > 1 ifTrue: [ run size asString ] ifFalse: [ '' ]) copyWith: run first ]).
	self assert: encoded equals: '3WB2W'.
	self
		assert: (encoded
			copyWithRegex: '\d+\D'
			matchesTranslatedUsing: [ :run | String new: run asInteger withAll: run last ])
		equals: 'WWWBWW'
]

{ #category : 'tests' }
KataTest >> testSieve [

	| isPrime |
	isPrime := Array new: 100 withAll: true.
	isPrime at: 1 put: false.
	2 to: 100 sqrt floor do: [ :n |
		(isPrime at: n) ifTrue: [ isPrime atAll: (n squared to: 100 by: n) put: false ] ].
	self assert: ((1 to: 100) select: [ :n | isPrime at: n ]) equals: (Integer primesUpTo: 100) asArray
]

{ #category : 'tests' }
KataTest >> testTournamentTable [

	| points lines |
	points := Bag new.
	'Owls;Foxes;win\Foxes;Owls;draw' withCRs linesDo: [ :line |
		(line splitOn: $;) bind: [ :home :away :result |
			result = 'win'
				ifTrue: [ points add: home withOccurrences: 3 ]
				ifFalse: [ points add: home; add: away ] ] ].
	lines := points sortedCounts collect: [ :each |
		(each value padRightTo: 6) , '|' , (each key printString padLeftTo: 3) ].
	self assert: lines asArray equals: #( 'Owls  |  4' 'Foxes |  1' )
]

{ #category : 'tests' }
KataTest >> testTranspose [

	| rows |
	rows := ('1 2 3\4 5 6' withCRs lines) collect: [ :line | line substrings collect: #asNumber ].
	self
		assert: ((1 to: 3) collect: [ :column | rows collect: [ :row | row at: column ] ])
		equals: #( #( 1 4 ) #( 2 5 ) #( 3 6 ) )
]

{ #category : 'tests' }
KataTest >> testWordCount [

	| counts |
	counts := Dictionary new.
	('One fish, two fish; don''t FISH' asLowercase allRegexMatches: '[a-z'']+') do: [ :word |
		counts at: word put: (counts at: word ifAbsent: 0) + 1 ].
	self assert: (counts associations detectMax: #value) equals: 'fish' -> 3.
	self assert: counts keys sort first equals: 'don''t'
]
