"
The class of Processor, which knows the running process and the names of priorities.
"
Class {
	#name : 'ProcessorScheduler',
	#superclass : 'Object',
	#category : 'Processes',
	#package : 'Processes'
}

{ #category : 'processes' }
ProcessorScheduler >> activeProcess [

	<primitive: 'process.active'>
]

{ #category : 'processes' }
ProcessorScheduler >> activePriority [

	^ self activeProcess priority
]

{ #category : 'processes' }
ProcessorScheduler >> terminateActive [

	self activeProcess terminate
]

{ #category : 'processes' }
ProcessorScheduler >> yield [
	"Ends this turn, so that the other processes that are ready get theirs."

	<primitive: 'process.yield'>
]

{ #category : 'priorities' }
ProcessorScheduler >> lowestPriority [

	^ 10
]

{ #category : 'priorities' }
ProcessorScheduler >> systemBackgroundPriority [

	^ 20
]

{ #category : 'priorities' }
ProcessorScheduler >> userBackgroundPriority [

	^ 30
]

{ #category : 'priorities' }
ProcessorScheduler >> userSchedulingPriority [

	^ 40
]

{ #category : 'priorities' }
ProcessorScheduler >> userInterruptPriority [

	^ 50
]

{ #category : 'priorities' }
ProcessorScheduler >> lowIOPriority [

	^ 60
]

{ #category : 'priorities' }
ProcessorScheduler >> highIOPriority [

	^ 70
]

{ #category : 'priorities' }
ProcessorScheduler >> timingPriority [

	^ 80
]

{ #category : 'priorities' }
ProcessorScheduler >> highestPriority [

	^ 80
]

{ #category : 'printing' }
ProcessorScheduler >> printOn: aStream [

	aStream nextPutAll: 'Processor'
]

{ #category : 'private' }
ProcessorScheduler >> microseconds [
	"On a clock that never goes back."

	<primitive: 'time.monotonic'>
]

{ #category : 'private' }
ProcessorScheduler >> sleepAtMost: microseconds [

	<primitive: 'process.sleep'>
	^ self error: 'That is too long to wait'
]
