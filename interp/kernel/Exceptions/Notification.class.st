"
Something worth knowing. If nothing handles it, #signal answers nil and the work goes on.
"
Class {
	#name : 'Notification',
	#superclass : 'Exception',
	#category : 'Exceptions',
	#package : 'Exceptions'
}

{ #category : 'signalling' }
Notification >> defaultAction [

	^ nil
]
