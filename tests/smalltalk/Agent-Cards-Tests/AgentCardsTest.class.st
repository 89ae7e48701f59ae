"
Facts, notes and system messages, on the canvas of the scratch world.
"
Class {
	#name : 'AgentCardsTest',
	#superclass : 'TestCase',
	#category : 'Agent-Cards-Tests',
	#package : 'Agent-Cards-Tests'
}

{ #category : 'running' }
AgentCardsTest >> tearDown [

	{ AgentFact. AgentNote. AgentSystemMessage } do: [ :class | (AgentCanvas current cardsOf: class) do: #delete ].
	super tearDown
]

{ #category : 'tests' }
AgentCardsTest >> testOneFactForEachKeyInAnyCase [

	| fact |
	fact := AgentFact key: #city body: 'Porto'.
	self assert: (AgentFact key: 'CITY' body: 'Oslo') identicalTo: fact.
	self assert: (AgentKnowledge at: 'City') equals: 'Oslo'.
	self assert: (AgentKnowledge factAt: #city) identicalTo: fact
]

{ #category : 'tests' }
AgentCardsTest >> testADeletedFactIsUnknown [

	(AgentFact key: #city body: 'Porto') delete.
	self assert: (AgentKnowledge at: #city) isUnknown.
	self assert: (AgentKnowledge at: #city) printString equals: 'unknown'.
	self assert: (AgentKnowledge at: #city ifAbsent: [ 3 ]) equals: 3.
	self deny: nil isUnknown
]

{ #category : 'tests' }
AgentCardsTest >> testUsingAnUnknownFactNamesIt [

	{ [ (AgentKnowledge numberAt: #budget) + 1 ]. [ 1 / (AgentKnowledge numberAt: #budget) ] } do: [ :each |
		self assert: ((each on: Error do: #messageText) includesSubstring: 'The fact #budget is unknown') ]
]

{ #category : 'tests' }
AgentCardsTest >> testNumbersAreFoundInText [

	{ 7 -> 7. '€1,500 a month' -> 1500. '2,5 kg' -> 2.5. '1.234,56' -> 1234.56. '1,234.56' -> 1234.56. '0,125' -> 0.125. '1.000.000' -> 1000000. '-3 °C.' -> -3.
	'1 500 €' -> 1500. '-€20' -> -20. 'owes €-20 now' -> -20. '.5' -> 0.5. 'about .5 l' -> 0.5. '2.5k' -> 2500. '$2m a year' -> 2000000. '2m of rope' -> 2.
	'(20.00)' -> -20. 'room (20) upstairs' -> 20. '10-20' -> 10. 'A-4' -> 4. 'rent - 500' -> 500. 'No.5' -> 5. '1 1/2 cups' -> 1.5. '24/7' -> 24.
	'2026 100' -> 2026. 'CHF 1''200.-' -> 1200. '3 million people' -> 3000000 }
		do: [ :each |
			AgentFact key: #amount body: each key.
			self assert: (AgentKnowledge numberAt: #amount) equals: each value ].
	AgentFact key: #amount body: 'plenty'.
	self assert: (AgentKnowledge numberAt: #amount) isUnknown
]

{ #category : 'tests' }
AgentCardsTest >> testAnEditKeepsTheKindOfBodyWhereItCan [

	| fact |
	fact := AgentFact key: #goal body: 8.
	self assert: (fact edit: ' 10 '; body) equals: 10.
	self assert: fact origin equals: 'Entered by you'.
	self assert: (fact edit: 'ten'; body) equals: 'ten'.
	self assert: (fact edit: '007'; body) equals: '007'
]

{ #category : 'tests' }
AgentCardsTest >> testANewFactIsANumberIfItStillShowsAsTyped [

	{ '85.50' -> 85.50s2. '85.5' -> 85.5. '-3' -> -3. '007' -> '007'. '85 €' -> '85 €'. '1e3' -> '1e3'. '4915112345678' -> '4915112345678' } do: [ :each |
		| fact |
		fact := AgentFact privateKey: #rate entered: each key.
		self assert: fact body printString equals: each value printString.
		self assert: fact describe equals: 'rate: ' , each key ]
]

{ #category : 'tests' }
AgentCardsTest >> testAFactKeepsItsLastTenBodies [

	| fact |
	1 to: 15 do: [ :each | fact := AgentFact key: #n body: each. fact body: each ].
	self assert: (fact earlier collect: #body) equals: (14 to: 5 by: -1) asArray
]

{ #category : 'tests' }
AgentCardsTest >> testACopyOfAFactHasAKeyOfItsOwn [

	self assert: (AgentFact key: #city body: 'Porto') copy key equals: #city2
]

{ #category : 'tests' }
AgentCardsTest >> testANoteKnowsItsThreadAndBecomesAFact [

	| note reply fact |
	note := AgentNote question: 'Why?' answer: 'Because.'.
	reply := AgentNote question: 'Really?' answer: '**Yes**.' replyingTo: note.
	self assert: reply thread equals: { note. reply }.
	fact := reply keepAsFact.
	self assert: fact body equals: 'Yes.'.
	self assert: (AgentCanvas current titleOf: fact) equals: 'Really?'.
	self assert: AgentKnowledge facts size equals: 1
]

{ #category : 'tests' }
AgentCardsTest >> testMessagesWithOneKeyCountUp [

	| message |
	message := AgentSystemMessage post: 'First' key: #feed.
	self assert: (AgentSystemMessage post: 'Second' key: 'feed') identicalTo: message.
	self assert: message describe equals: 'Second (2 times)'.
	self deny: (AgentSystemMessage post: 'Other' key: #mail) == message
]

{ #category : 'tests' }
AgentCardsTest >> testAListIsShownAndEditedWithCommas [

	| fact |
	fact := AgentFact key: #avoid body: #('nuts' 7).
	self assert: fact describe equals: 'avoid: nuts, 7'.
	self assert: (fact edit: '7, milk'; body) equals: #(7 'milk')
]
