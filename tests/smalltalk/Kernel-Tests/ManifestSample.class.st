"
I show that a manifest loads.
"
Class {
	#name : 'ManifestSample',
	#superclass : 'PackageManifest',
	#category : 'Kernel-Tests',
	#package : 'Kernel-Tests'
}
