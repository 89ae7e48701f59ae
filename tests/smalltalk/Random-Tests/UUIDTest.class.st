"
Unique identifiers.
"
Class {
	#name : 'UUIDTest',
	#superclass : 'TestCase',
	#category : 'Random-Tests',
	#package : 'Random-Tests'
}

{ #category : 'tests' }
UUIDTest >> testNew [

	self assert: UUID new version equals: 4.
	self assert: UUID new variant >> 1 equals: 2.
	self deny: UUID new = UUID new
]

{ #category : 'tests' }
UUIDTest >> testText [

	| uuid |
	uuid := UUID new.
	self assert: uuid asString asUppercase asUUID equals: uuid.
	self assert: (UUID fromString36: uuid asString36) equals: uuid.
	self assert: uuid asString asUUID hash equals: uuid hash.
	self assert: UUID nilUUID printString equals: '00000000-0000-0000-0000-000000000000'.
	self assert: UUID nilUUID < uuid.
	self should: [ UUID fromString: '0000000-00000-0000-0000-000000000000' ] raise: Error
]
