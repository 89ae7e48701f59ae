"
Something doubtful. If nothing handles it, it is shown on the Transcript and the work goes on.
"
Class {
	#name : 'Warning',
	#superclass : 'Notification',
	#category : 'Exceptions',
	#package : 'Exceptions'
}

{ #category : 'signalling' }
Warning >> defaultAction [

	Transcript showCr: self description.
	^ nil
]
