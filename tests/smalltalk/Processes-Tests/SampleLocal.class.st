"
I am a variable for tests.
"
Class {
	#name : 'SampleLocal',
	#superclass : 'ProcessLocalVariable',
	#category : 'Processes-Tests',
	#package : 'Processes-Tests'
}
