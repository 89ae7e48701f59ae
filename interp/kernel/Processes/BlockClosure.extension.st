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

{ #category : 'scheduling' }
BlockClosure >> valueAfterWaiting: aDuration [
	"Runs me later, in a process of my own, which is the answer."

	^ [
	  aDuration wait.
	  self value ] fork
]

{ #category : '*Processes' }
BlockClosure >> valueAsProcess [
	"The first frame of a process."

	^ self value
]

{ #category : 'scheduling' }
BlockClosure >> valueWithin: aDuration onTimeout: timeoutBlock [
	"I run in a process of my own, so I can be stopped only while I wait or yield, and cannot use ^. An error in me is signalled again in the sender."

	| done outcome process |
	aDuration > Duration zero ifFalse: [ ^ timeoutBlock value ].
	done := Semaphore new.
	outcome := timeoutBlock.
	process := [
	           outcome := [ self value in: [ :result | [ result ] ] ]
		                      on: Exception - Notification
		                      do: [ :exception | [ exception signal ] ].
	           done signal ] fork.
	[ done wait: aDuration ] ensure: [ process terminate ].
	^ outcome value
]
