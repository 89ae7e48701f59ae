"
I am an error for tests.
"
Class {
	#name : 'SampleError',
	#superclass : 'Error',
	#category : 'Exceptions-Tests',
	#package : 'Exceptions-Tests'
}
