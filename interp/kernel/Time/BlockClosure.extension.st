Extension { #name : 'BlockClosure' }

{ #category : '*Time' }
BlockClosure >> timeToRun [

	^ Duration microSeconds: self microsecondsToRun
]

{ #category : '*Time' }
BlockClosure >> durationToRun [

	^ self timeToRun
]

{ #category : '*Time' }
BlockClosure >> millisecondsToRun [

	^ Time millisecondsToRun: self
]

{ #category : '*Time' }
BlockClosure >> microsecondsToRun [

	^ Time microsecondsToRun: self
]

{ #category : '*Time' }
BlockClosure >> bench [
	"How often I run per second, measured for one second, which is well within a turn's deadline."

	^ (self benchFor: 1 second) printString
]

{ #category : '*Time' }
BlockClosure >> benchFor: aDuration [

	| start limit count |
	start := Time steadyMicroseconds.
	limit := start + aDuration asMicroseconds.
	count := 0.
	[ self value.
	count := count + 1.
	Time steadyMicroseconds <= limit ] whileTrue.
	^ BenchmarkResult iterations: count elapsedTime: (Time steadyMicroseconds - start) microSeconds
]
