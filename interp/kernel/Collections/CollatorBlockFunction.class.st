"
I order two objects by a block that takes both and answers -1, 0 or 1.
"
Class {
	#name : 'CollatorBlockFunction',
	#superclass : 'SortFunction',
	#instVars : [
		'collatorBlock'
	],
	#category : 'Collections',
	#package : 'Collections'
}

{ #category : 'instance creation' }
CollatorBlockFunction class >> usingBlock: aBlock [

	^ self new setBlock: aBlock
]

{ #category : 'evaluating' }
CollatorBlockFunction >> collate: a with: b [

	^ collatorBlock value: a value: b
]

{ #category : 'private' }
CollatorBlockFunction >> setBlock: aBlock [

	collatorBlock := aBlock
]
