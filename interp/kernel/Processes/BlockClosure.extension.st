Extension { #name : 'BlockClosure' }

{ #category : '*Processes' }
BlockClosure >> newProcess [
	"A process that will run this block once it is resumed."

	<primitive: 'process.new'>
]

{ #category : '*Processes' }
BlockClosure >> newProcessWith: anArray [

	^ [ self valueWithArguments: anArray ] newProcess
]

{ #category : '*Processes' }
BlockClosure >> fork [
	"Runs this block in a process of its own, once the current one ends, waits or yields."

	^ self newProcess resume
]

{ #category : '*Processes' }
BlockClosure >> forkAt: priority [

	^ self newProcess priority: priority; resume
]

{ #category : '*Processes' }
BlockClosure >> forkNamed: aString [

	^ self newProcess name: aString; resume
]

{ #category : '*Processes' }
BlockClosure >> forkAt: priority named: aString [

	^ self newProcess priority: priority; name: aString; resume
]

{ #category : '*Processes' }
BlockClosure >> forkAndWait [

	| done |
	done := Semaphore new.
	[ self ensure: [ done signal ] ] fork.
	done wait
]

{ #category : '*Processes' }
BlockClosure >> valueAsProcess [
	"The first frame of a process."

	^ self value
]
